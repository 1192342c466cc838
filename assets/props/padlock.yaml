parts:
  - {shape: box, size: [0.6, 0.22, 0.48], colour: "#d6a040"}
  - {shape: ring, size: [0.46, 0.09], at: 0.33, tilt: 90, colour: "#a6a6ae"}
  - {shape: cylinder, size: [0.12, 0.25], at: 0.22, tilt: 90, colour: "#3e4250"}
  - {shape: box, size: [0.05, 0.24, 0.16], at: 0.1, colour: "#3e4250"}
