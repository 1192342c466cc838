parts:
  - {shape: dome, size: [2.4, 1.4, 1.8], at: [0, -0.35, 0], colour: "#5c4a52"}
  - {shape: box, size: [0.9, 0.5, 1], at: [0, 0.15, 0], colour: "#140c10"}
  - {shape: box, size: [0.17, 0.2, 1.1], at: [0.52, 0.42, 0], colour: "#9a6a3e", pair: true}
  - {shape: box, size: [1.45, 0.24, 0.18], at: [0, 0.42, 1.05], colour: "#d2a86c"}
  - {shape: ball, size: 0.17, at: [0.3, 0.55, 0.83], colour: "#ffd070", glow: 1}
