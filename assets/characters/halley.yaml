title: Halley
colour: "#9ce8ff"
eyes: "#ff70c8"
face: {lashes: "#1e162c", freckles: "#ffffff"}
wears:
  - {shape: cone, size: [0.26, 0.55], at: [-0.08, -0.1, 0.6], lean: -22, colour: "#8ce0ff", glow: 0.8}
  - {shape: cone, size: [0.26, 0.6], at: [-0.3, -0.1, 0.5], lean: -48, colour: "#ffb4e8", glow: 0.8}
  - {shape: cone, size: [0.26, 0.5], at: [-0.44, -0.1, 0.38], lean: -72, colour: "#fff0a0", glow: 0.8}
  - {shape: cone, size: [0.26, 0.36], at: [0.12, -0.1, 0.65], lean: -5, colour: "#fff0a0", glow: 0.8}
