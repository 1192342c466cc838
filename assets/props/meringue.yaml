stands: air
parts:
  - {shape: ball, size: [1.2, 0.72], at: -0.12, colour: "#ffffff", glow: 0.35}
  - {shape: ball, size: [0.8, 0.48], at: [0.7, 0.15, -0.08], colour: "#ffffff", glow: 0.35}
  - {shape: ball, size: [0.85, 0.51], at: [-0.7, 0.1, -0.08], colour: "#ffffff", glow: 0.35}
  - {shape: ball, size: [0.75, 0.45], at: 0.38, colour: "#fff4f0", glow: 0.35}
  - {shape: cone, size: 0.45, at: [0.03, 0, 0.65], lean: 12, colour: "#ffe8e0", glow: 0.35}
