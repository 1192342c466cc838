colour: "#d6a040"
parts:
  - {shape: ring, size: [1.15, 0.22], at: 0.13, tilt: 90}
  - {shape: box, size: [0.12, 0.1, 1], at: 0.2, colour: dark}
  - {shape: box, size: [0.12, 0.1, 1], at: 0.41, lean: 60, colour: dark}
  - {shape: box, size: [0.12, 0.1, 1], at: 0.41, lean: 120, colour: dark}
  - {shape: cylinder, size: [0.3, 0.28], at: 0.55, tilt: 90, colour: light}
  - {shape: box, size: [0.18, 0.22], at: 1.21}
  - {shape: box, size: [0.18, 0.22], at: [0.36, 0, 1.08], lean: 36}
  - {shape: box, size: [0.18, 0.22], at: [0.59, 0, 0.78], lean: 72}
  - {shape: box, size: [0.18, 0.22], at: [0.59, 0, 0.4], lean: 108}
  - {shape: box, size: [0.18, 0.22], at: [0.36, 0, 0.08], lean: 144}
  - {shape: box, size: [0.18, 0.22], at: -0.03, lean: -180}
  - {shape: box, size: [0.18, 0.22], at: [-0.36, 0, 0.08], lean: -144}
  - {shape: box, size: [0.18, 0.22], at: [-0.59, 0, 0.4], lean: -108}
  - {shape: box, size: [0.18, 0.22], at: [-0.59, 0, 0.78], lean: -72}
  - {shape: box, size: [0.18, 0.22], at: [-0.36, 0, 1.08], lean: -36}
