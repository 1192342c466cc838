stands: water
parts:
  - {shape: ball, size: [2.8, 1.05, 1.1], at: -0.4, colour: "#7a4a2c"}
  - {shape: cylinder, size: [2.6, 0.95, 0.22], at: 0.5, colour: "#d2a86c"}
  - {shape: ring, size: [2.75, 1.05, 0.13], at: 0.64, colour: "#d8382e"}
  - {shape: box, size: [0.65, 0.75, 0.4], at: [-0.85, 0, 0.7], colour: "#9a6a3e"}
  - {shape: box, size: [0.25, 0.04, 0.21], at: [-0.85, 0.38, 0.8], colour: "#5c3c26"}
  - {shape: box, size: [0.18, 0.06, 0.14], at: [-0.85, 0.38, 0.83], colour: "#ffd070", glow: 0.9}
  - {shape: cylinder, size: [0.06, 0.76], at: [1.55, 0, 0.68], lean: 67, colour: "#5c3c26"}
  - {shape: cylinder, size: [0.08, 2.2], at: [0.1, 0, 0.6], colour: "#5c3c26"}
  - {shape: ball, size: [1.3, 0.3, 0.85], at: [0.1, 0.16, 0.99], colour: "#f6ead0"}
  - {shape: ball, size: [0.9, 0.24, 0.55], at: [0.1, 0.13, 1.92], colour: "#f6ead0"}
  - {shape: cone, size: [0.65, 0.06, 1.2], at: [1.1, 0, 0.83], lean: -18, colour: "#ffffff"}
  - {shape: box, size: [0.4, 0.03, 0.18], at: [-0.1, 0, 2.63], colour: "#d8382e"}
