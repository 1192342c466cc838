parts:
  - {shape: cylinder, size: [0.7, 0.3], colour: "#5c3c26"}
  - {shape: box, size: [0.36, 0.3, 0.3], at: 0.28, colour: "#7c7e8a"}
  - {shape: box, size: [0.8, 0.38, 0.2], at: 0.52, colour: "#a6a6ae"}
  - {shape: cone, size: [0.26, 0.45], at: [0.6, 0, 0.49], lean: 90, colour: "#a6a6ae"}
