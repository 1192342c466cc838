colour: "#e0b874"
parts:
  - {shape: box, size: [1.3, 2, 0.2], colour: dark}
  - {shape: ball, size: [1, 1.6, 0.8], at: [0, -0.2, 0.1]}
  - {shape: box, size: [0.26, 0.95, 0.24], at: [0.33, 0.55, 0.2], pair: true}
  - {shape: ball, size: [0.8, 0.6, 0.9], at: [0, 0.25, 0.3]}
  - {shape: ball, size: 0.66, at: [0, 0.42, 1.02], colour: light}
  - {shape: dome, size: [0.85, 0.7, 0.42], at: [0, 0.25, 1.4], colour: "#3f78c8"}
  - {shape: box, size: [0.24, 0.3, 0.7], at: [0.4, 0.3, 0.79], lean: -14, colour: "#3f78c8", pair: true}
  - {shape: box, size: [0.27, 0.33, 0.08], at: [0.45, 0.3, 0.88], lean: -14, colour: "#f4c244", pair: true}
  - {shape: box, size: [0.27, 0.33, 0.08], at: [0.4, 0.3, 1.08], lean: -14, colour: "#f4c244", pair: true}
  - {shape: box, size: [0.27, 0.33, 0.08], at: [0.35, 0.3, 1.28], lean: -14, colour: "#f4c244", pair: true}
  - {shape: ball, size: [0.14, 0.06, 0.09], at: [0.14, 0.72, 1.38], colour: "#1e162c", pair: true}
  - {shape: box, size: [0.18, 0.04, 0.03], at: [0, 0.74, 1.21], colour: "#5c3c26"}
  - {shape: cone, size: [0.1, 0.2], at: [0, 0.6, 1.62], colour: "#f4c244"}
