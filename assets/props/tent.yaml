colour: "#c8503c"
parts:
  - {shape: wedge, size: [1.4, 0.75, 1.05], at: [0, 0.38, 0]}
  - {shape: wedge, size: [1.4, 0.75, 1.05], at: [0, -0.38, 0], turn: -180}
  - {shape: cone, size: [0.6, 0.06, 0.75], at: [0, 0.5, 0.04], tilt: -35, colour: "#3c2820"}
  - {shape: cylinder, size: [0.05, 1.4], at: [0.7, 0, 0], colour: "#5c3c26", pair: true}
  - {shape: box, size: [0.28, 0.02, 0.15], at: [0.85, 0, 1.22], colour: "#f4c244"}
  - {shape: box, size: [0.14, 1.5, 0.02], at: [0.45, 0, 0], colour: "#f6ead0", pair: true}
