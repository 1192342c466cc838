parts:
  - {shape: pyramid, size: [0.6, 0.75], turn: 20, colour: "#e2f6ff", glow: 0.45}
