parts:
  - {shape: box, size: [0.6, 0.3, 0.1], colour: "#f4c244"}
  - {shape: cylinder, size: [0.08, 0.3], colour: "#f4c244"}
  - {shape: ring, size: [0.9, 1.35, 0.1], at: 0.26, tilt: 78, colour: "#f4c244"}
  - {shape: cylinder, size: [0.78, 1.22, 0.04], at: 0.32, tilt: 78, colour: "#bce4f8", glow: 0.6}
  - {shape: box, size: [0.07, 0.02, 0.6], at: [-0.08, 0.02, 0.75], lean: 28, tilt: -12, colour: "#ffffff", glow: 1}
  - {shape: box, size: [0.04, 0.02, 0.4], at: [0.12, 0.05, 0.7], lean: 28, tilt: -12, colour: "#ffffff", glow: 1}
  - {shape: ball, size: 0.17, at: [0, -0.14, 1.55], colour: "#f4c244"}
