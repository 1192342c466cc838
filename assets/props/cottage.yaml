colour: "#b8503a"
parts:
  - {shape: box, size: [1.7, 1.2, 1], colour: "#f6ead0"}
  - {shape: wedge, size: [2, 0.78, 0.7], at: [0, 0.39, 0.98]}
  - {shape: wedge, size: [2, 0.78, 0.7], at: [0, -0.39, 0.98], turn: -180}
  - {shape: box, size: [2.04, 0.14, 0.1], at: 1.62, colour: dark}
  - {shape: box, size: [0.28, 0.6], at: [0.5, -0.15, 1.3], colour: "#b07058"}
  - {shape: box, size: [0.36, 0.06, 0.66], at: [0, 0.6, 0], colour: "#1fa89c"}
  - {shape: ball, size: 0.05, at: [0.1, 0.65, 0.3], colour: "#f4c244"}
  - {shape: box, size: [0.29, 0.04, 0.35], at: [0.54, 0.6, 0.35], colour: "#5c3c26", pair: true}
  - {shape: box, size: [0.22, 0.06, 0.28], at: [0.54, 0.6, 0.38], colour: "#ffd070", glow: 0.9, pair: true}
  - {shape: box, size: [0.36, 0.12, 0.08], at: [0.54, 0.67, 0.26], colour: "#4a9a3e", pair: true}
  - {shape: box, size: [0.1, 1], at: [0.83, 0.58, 0], colour: "#5c3c26", pair: true}
