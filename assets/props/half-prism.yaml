parts:
  - {shape: wedge, size: [0.3, 0.45, 0.65], turn: 75, colour: "#e2f6ff", glow: 0.5}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [-0.15, -0.55, 0.01], colour: "#ff4040", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [-0.1, -0.55, 0.01], colour: "#ff9a30", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [-0.05, -0.55, 0.01], colour: "#ffe640", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [0, -0.55, 0.01], colour: "#4cd860", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [0.05, -0.55, 0.01], colour: "#38a0ff", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [0.1, -0.55, 0.01], colour: "#5858e0", glow: 0.9}
  - {shape: box, size: [0.05, 0.7, 0.02], at: [0.15, -0.55, 0.01], colour: "#b858f0", glow: 0.9}
