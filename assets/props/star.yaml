stands: air
parts:
  - {shape: cone, size: [0.17, 0.32], at: 0.3, colour: "#ffe890", glow: 1}
  - {shape: cone, size: [0.17, 0.32], at: [0.15, 0, 0.22], lean: 72, colour: "#ffe890", glow: 1}
  - {shape: cone, size: [0.17, 0.32], at: [0.09, 0, 0.04], lean: 144, colour: "#ffe890", glow: 1}
  - {shape: cone, size: [0.17, 0.32], at: [-0.09, 0, 0.04], lean: -144, colour: "#ffe890", glow: 1}
  - {shape: cone, size: [0.17, 0.32], at: [-0.15, 0, 0.22], lean: -72, colour: "#ffe890", glow: 1}
