stands: air
parts:
  - {shape: ring, size: [0.7, 0.1], at: [-0.2, 0, 0.05], tilt: 90, colour: "#f4c244", glow: 0.4}
  - {shape: ring, size: [0.7, 0.1], at: [0.2, 0, 0.11], tilt: 55, colour: "#ffe490", glow: 0.4}
  - {shape: ball, size: 0.15, at: [-0.2, 0, 0.72], colour: "#b4e6ff", glow: 0.9}
