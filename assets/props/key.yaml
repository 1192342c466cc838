colour: "#a4ecff"
stands: air
parts:
  - {shape: ring, size: [0.5, 0.12], at: [-0.45, 0, 0.25], tilt: 90, glow: 0.5}
  - {shape: box, size: [0.95, 0.1, 0.11], at: [0.22, 0, 0.45], glow: 0.5}
  - {shape: box, size: [0.1, 0.28], at: [0.62, 0, 0.22], glow: 0.5}
  - {shape: box, size: [0.1, 0.2], at: [0.42, 0, 0.3], glow: 0.5}
