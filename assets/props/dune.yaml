colour: "#d89c5c"
parts:
  - {shape: pyramid, size: [2.6, 1.5, 0.6], turn: 24}
  - {shape: pyramid, size: [1.9, 1.2, 0.45], at: [1.1, 0.3, 0], turn: 32}
  - {shape: pyramid, size: [1.5, 1, 0.3], at: [-1.1, 0.3, 0], turn: 18}
