colour: "#cf9c5c"
parts:
  - {shape: ball, size: [1, 0.5, 0.55], at: 0.52}
  - {shape: ball, size: 0.36, at: [0.2, 0, 0.92], pair: true}
  - {shape: cylinder, size: [0.1, 0.65], at: [0.3, -0.13, 0], pair: true}
  - {shape: cylinder, size: [0.1, 0.65], at: [0.3, 0.13, 0], pair: true}
  - {shape: cylinder, size: [0.18, 0.64], at: [0.56, 0, 0.77], lean: 30}
  - {shape: ball, size: [0.42, 0.22, 0.22], at: [0.83, 0, 1.29]}
  - {shape: ball, size: 0.06, at: [0.82, 0.1, 1.43], colour: "#1e162c"}
  - {shape: box, size: [0.3, 0.56, 0.34], at: 0.76, colour: "#d8382e"}
  - {shape: cylinder, size: [0.05, 0.37], at: [-0.54, 0, 0.5], lean: -161, colour: "#5c3c26"}
