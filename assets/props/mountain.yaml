colour: "#7484ac"
parts:
  - {shape: pyramid, size: [2.2, 2.6], turn: 38}
  - {shape: pyramid, size: [0.83, 0.95], at: 1.68, turn: 38, colour: "#ffffff"}
  - {shape: pyramid, size: [1.5, 1.7], at: [1.1, 0.3, 0], turn: 55}
  - {shape: pyramid, size: [0.52, 0.56], at: [1.1, 0.3, 1.16], turn: 55, colour: "#ffffff"}
  - {shape: pyramid, size: [1.2, 1.1], at: [-1.1, 0.4, 0], turn: 25, colour: light}
