parts:
  - {shape: ring, size: [0.62, 0.1], colour: "#dcc08a"}
  - {shape: ring, size: [0.57, 0.1], at: 0.08, colour: "#dcc08a"}
  - {shape: ring, size: [0.52, 0.1], at: 0.16, colour: "#dcc08a"}
  - {shape: cylinder, size: [0.08, 0.43], at: [0.42, 0.22, 0.01], tilt: 90, turn: -54, colour: "#dcc08a"}
