colour: "#d8382e"
parts:
  - {shape: cylinder, size: [1.7, 0.75], colour: "#f6ead0"}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [0, 0.84, 0.01]}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [0.59, 0.59, 0.01], turn: -45}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [0.84, 0, 0.01], turn: -90}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [0.59, -0.59, 0.01], turn: -135}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [0, -0.84, 0.01], turn: -180}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [-0.59, -0.59, 0.01], turn: 135}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [-0.84, 0, 0.01], turn: 90}
  - {shape: box, size: [0.26, 0.05, 0.72], at: [-0.59, 0.59, 0.01], turn: 45}
  - {shape: cone, size: [2, 0.9], at: 0.72}
  - {shape: ring, size: [2, 0.1], at: 0.68, colour: "#f4c244"}
  - {shape: cone, size: [0.72, 0.33], at: 1.31, colour: "#f6ead0"}
  - {shape: cone, size: [0.5, 0.06, 0.7], at: [0, 0.88, 0], colour: "#ffd070", glow: 0.8}
  - {shape: cylinder, size: [0.04, 0.4], at: 1.55, colour: "#3e4250"}
  - {shape: box, size: [0.3, 0.02, 0.16], at: [0.15, 0, 1.78], colour: "#f4c244"}
