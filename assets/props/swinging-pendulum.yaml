colour: "#f4c244"
parts:
  - {shape: box, size: [0.6, 0.25], at: [1, 0, 0], colour: "#a6a6ae", pair: true}
  - {shape: box, size: [0.18, 2.74], at: [0.78, 0, 0.19], lean: -9, colour: "#9a6a3e", pair: true}
  - {shape: box, size: [1.6, 0.3, 0.22], at: 2.8, colour: "#9a6a3e"}
  - {shape: cylinder, size: [0.8, 0.2], at: [0, 0.12, 2.6], tilt: 90, colour: "#d6a040"}
  - {shape: cylinder, size: [0.66, 0.24], at: [0, 0.12, 2.67], tilt: 90, colour: "#f6ead0"}
  - {shape: box, size: [0.04, 0.03, 0.28], at: [0, 0.26, 2.98], colour: "#3e4250"}
  - {shape: box, size: [0.2, 0.03, 0.04], at: [0.09, 0.26, 2.98], colour: "#3e4250"}
  - {shape: cylinder, size: [0.06, 1.9], at: [0.65, 0.25, 1.25], lean: 137, colour: "#d6a040"}
  - {shape: ball, size: [0.8, 0.4, 0.8], at: [1.3, 0.25, 0.86]}
