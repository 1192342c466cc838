parts:
  - {shape: cylinder, size: [0.09, 1.25], colour: "#5c3c26"}
  - {shape: box, size: [0.7, 0.05, 0.2], at: [0.2, 0.06, 0.95], lean: -6, colour: "#d2a86c"}
  - {shape: cone, size: [0.26, 0.05, 0.2], at: [0.62, 0.06, 0.98], lean: 84, colour: "#d2a86c"}
  - {shape: box, size: [0.6, 0.05, 0.2], at: [-0.15, 0.06, 0.66], lean: 5, colour: "#f6ead0"}
  - {shape: box, size: [0.4, 0.02, 0.04], at: [0.2, 0.09, 1.04], lean: -6, colour: "#5c3c26"}
  - {shape: box, size: [0.36, 0.02, 0.04], at: [-0.15, 0.09, 0.74], lean: 5, colour: "#5c3c26"}
