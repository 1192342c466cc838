colour: "#ff5c88"
stands: air
parts:
  - {shape: ball, size: [0.42, 0.24, 0.42], at: [0.15, 0, 0.31], glow: 0.5, pair: true}
  - {shape: cone, size: [0.66, 0.22, 0.45], tilt: -180, glow: 0.5}
