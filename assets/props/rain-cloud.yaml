stands: air
parts:
  - {shape: ball, size: [1, 0.8, 0.65], at: 1.4, colour: "#8490ac"}
  - {shape: ball, size: [0.75, 0.6, 0.49], at: [-0.55, 0.05, 1.35], colour: "#707c98"}
  - {shape: ball, size: [0.8, 0.64, 0.52], at: [0.55, 0, 1.34], colour: "#707c98"}
  - {shape: box, size: [0.03, 0.26], at: [-0.65, 0, 0.97], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [-0.49, 0.1, 0.35], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [-0.33, 0.2, 0.66], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [-0.17, 0, 0.97], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [-0.01, 0.1, 0.35], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [0.15, 0.2, 0.66], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [0.31, 0, 0.97], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [0.47, 0.1, 0.35], lean: 12, colour: "#a8d4ff", glow: 0.6}
  - {shape: box, size: [0.03, 0.26], at: [0.63, 0.2, 0.66], lean: 12, colour: "#a8d4ff", glow: 0.6}
