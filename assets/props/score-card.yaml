parts:
  - {shape: cylinder, size: [0.05, 0.8], colour: "#5c3c26"}
  - {shape: box, size: [0.62, 0.04, 0.7], at: [0, 0.03, 0.7], colour: "#ffffff"}
  - {shape: ring, size: [0.32, 0.07], at: [0, 0.06, 0.99], tilt: 90, colour: "#d8382e"}
  - {shape: cylinder, size: [0.07, 0.36], at: [0.08, 0.06, 0.8], lean: -164, colour: "#d8382e"}
