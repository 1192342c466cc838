colour: "#f0faff"
stands: air
parts:
  - {shape: box, size: [0.06, 0.04, 1]}
  - {shape: box, size: [0.06, 0.04, 1], at: 0.23, lean: 60}
  - {shape: box, size: [0.06, 0.04, 1], at: 0.23, lean: 120}
  - {shape: box, size: [0.04, 0.22], at: [-0.06, 0, 0.75], lean: -50, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.06, 0, 0.75], lean: 50, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.26, 0, 0.61], lean: 10, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.32, 0, 0.56], lean: 110, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.32, 0, 0.33], lean: 70, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.26, 0, 0.17], lean: 170, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [0.06, 0, 0.09], lean: 130, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [-0.06, 0, 0.09], lean: -130, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [-0.26, 0, 0.17], lean: -170, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [-0.32, 0, 0.33], lean: -70, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [-0.32, 0, 0.56], lean: -110, glow: 0.6}
  - {shape: box, size: [0.04, 0.22], at: [-0.26, 0, 0.61], lean: -10, glow: 0.6}
  - {shape: ring, size: [0.3, 0.05], at: 0.35, tilt: 90, glow: 0.6}
