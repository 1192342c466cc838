parts:
  - {shape: box, size: [1.5, 0.7, 0.1], at: 0.55, colour: "#d2a86c"}
  - {shape: box, size: [0.1, 0.56], at: [0.65, -0.26, 0], colour: "#9a6a3e", pair: true}
  - {shape: box, size: [0.1, 0.56], at: [0.65, 0.26, 0], colour: "#9a6a3e", pair: true}
  - {shape: cylinder, size: [0.6, 0.14], at: [-0.35, 0, 0.62], tilt: 90, colour: "#a6a6ae"}
  - {shape: cylinder, size: [0.1, 0.3], at: [-0.35, 0, 0.87], tilt: 90, colour: "#d6a040"}
  - {shape: ring, size: [0.22, 0.04], at: [0.2, 0.15, 0.66], colour: "#d6a040"}
  - {shape: ring, size: [0.22, 0.04], at: [0.44, 0.15, 0.66], colour: "#d6a040"}
  - {shape: pyramid, size: [0.25, 0.3], at: [0.45, -0.15, 0.65], colour: "#b4e6ff", glow: 0.4}
