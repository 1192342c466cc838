colour: "#ffd070"
parts:
  - {shape: cylinder, size: [0.32, 0.06], colour: "#d6a040"}
  - {shape: ball, size: [0.36, 0.4], at: 0.04, glow: 1}
  - {shape: cone, size: [0.2, 0.12], at: 0.4, colour: "#d6a040"}
  - {shape: ring, size: [0.18, 0.03], at: 0.48, tilt: 90, colour: "#d6a040"}
