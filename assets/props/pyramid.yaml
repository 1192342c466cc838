colour: "#dcb070"
parts:
  - {shape: pyramid, size: [2.4, 1.7], turn: 15}
  - {shape: pyramid, size: [0.5, 0.36], at: 1.36, turn: 15, colour: "#f4c244", glow: 0.4}
