stands: water
parts:
  - {shape: cone, size: [0.5, 0.8], colour: "#d8382e"}
  - {shape: cylinder, size: [0.33, 0.14], at: 0.28, colour: "#ffffff"}
  - {shape: ring, size: [0.66, 0.16], at: -0.04, colour: "#ffffff"}
  - {shape: ball, size: 0.18, at: 0.72, colour: "#ffd070", glow: 1}
