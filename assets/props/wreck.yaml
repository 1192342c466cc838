stands: water
parts:
  - {shape: ball, size: [1.7, 0.8, 0.8], at: -0.41, lean: -25, colour: "#7a4a2c"}
  - {shape: cylinder, size: [1.4, 0.62, 0.08], at: [-0.08, 0, 0.1], lean: -25, colour: "#d2a86c"}
  - {shape: cylinder, size: [0.07, 1.41], at: [-0.28, 0, 0.29], lean: -23, colour: "#5c3c26"}
  - {shape: ball, size: [0.8, 0.1, 0.55], at: [-0.35, 0.08, 0.8], lean: -25, colour: "#f6ead0"}
  - {shape: box, size: [0.7, 0.14, 0.05], at: [1, 0.5, -0.01], turn: 30, colour: "#d2a86c"}
