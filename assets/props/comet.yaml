stands: air
parts:
  - {shape: ball, size: 0.45, at: 0.08, colour: "#f0fcff", glow: 1}
  - {shape: cone, size: [0.42, 1.96], at: [-0.97, 0, 0.11], lean: -71, colour: "#8ce0ff", glow: 0.9}
  - {shape: cone, size: [0.3, 1.46], at: [-0.68, 0, 0.17], lean: -59, colour: "#ffb4e8", glow: 0.9}
  - {shape: cone, size: [0.3, 1.41], at: [-0.75, 0, 0.15], lean: -84, colour: "#fff0a0", glow: 0.9}
