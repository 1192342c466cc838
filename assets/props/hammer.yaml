colour: "#ff7a30"
stands: air
parts:
  - {shape: cylinder, size: [0.11, 0.99], at: [-0.12, 0, -0.02], lean: 41, colour: "#d2a86c"}
  - {shape: box, size: [0.7, 0.34, 0.34], at: [0.24, 0, 0.47], lean: 41, glow: 0.8}
  - {shape: box, size: [0.14, 0.38, 0.38], at: [0.24, 0, 0.63], lean: 41, colour: "#f4c244"}
