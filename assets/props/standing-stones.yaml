parts:
  - {shape: box, size: [0.4, 0.3, 1.2], at: [0.45, 0, 0], lean: -3, colour: "#7c7e8a", pair: true}
  - {shape: box, size: [1.5, 0.38, 0.3], at: 1.15, colour: "#a6a6ae"}
  - {shape: ball, size: [0.5, 0.3], at: [0.95, 0.3, -0.05], colour: "#7c7e8a"}
