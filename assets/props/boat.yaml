colour: "#c0503c"
stands: water
parts:
  - {shape: ball, size: [1.5, 0.7, 0.5], at: -0.17}
  - {shape: ring, size: [1.5, 0.7, 0.09], at: 0.2, colour: "#f6ead0"}
  - {shape: ball, size: [1.3, 0.54, 0.2], at: 0.16, colour: "#5c3c26"}
  - {shape: box, size: [0.16, 0.6, 0.05], at: [0.25, 0, 0.35], colour: "#d2a86c", pair: true}
  - {shape: cylinder, size: [0.04, 0.99], at: [0.2, 0.45, 0.03], tilt: 112, turn: -41, colour: "#d2a86c"}
