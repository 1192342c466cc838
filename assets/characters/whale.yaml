title: The Whale
colour: "#5c90d8"
eyes: "#a0e8ff"
face: {lashes: "#1e162c"}
wears:
  - {shape: cone, size: [0.12, 0.26], at: 0.71, tilt: -180, colour: "#b4e6ff"}
  - {shape: ball, size: 0.15, at: [-0.12, 0, 0.9], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.15, at: 0.95, colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.15, at: [0.12, 0, 0.9], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: [0.3, 0.1, 0.16], at: [0.44, 0, 0.12], lean: 25, colour: "#4a78b8", pair: true}
