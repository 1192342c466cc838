parts:
  - {shape: ball, size: [0.7, 0.63, 0.35], at: [0.03, 0, -0.02], colour: "#a6a6ae"}
  - {shape: ball, size: [0.55, 0.5, 0.28], at: [-0.03, 0, 0.26], colour: "#7c7e8a"}
  - {shape: ball, size: [0.4, 0.36, 0.2], at: [0.03, 0, 0.5], colour: "#a6a6ae"}
  - {shape: ball, size: [0.26, 0.23, 0.13], at: [-0.03, 0, 0.69], colour: "#7c7e8a"}
  - {shape: cylinder, size: [0.04, 0.75], at: 0.7, colour: "#5c3c26"}
  - {shape: box, size: [0.4, 0.02, 0.24], at: [0.2, 0, 1.18], colour: "#d8382e"}
