stands: air
parts:
  - {shape: cone, size: [0.5, 2.01], at: [-0.95, 0, 0.06], lean: -71, colour: "#8ce0ff", glow: 0.9}
  - {shape: cone, size: [0.36, 1.55], at: [-0.65, 0, 0.15], lean: -57, colour: "#ffb4e8", glow: 0.9}
  - {shape: cone, size: [0.36, 1.5], at: [-0.75, 0, 0.12], lean: -88, colour: "#fff0a0", glow: 0.9}
