parts:
  - {shape: box, size: [0.2, 1], at: [0.62, 0, 0], colour: "#f6ead0", pair: true}
  - {shape: ball, size: 0.24, at: [0.62, 0, 0.98], colour: "#f6ead0", pair: true}
  - {shape: box, size: [0.1, 0.04, 0.6], at: [-0.43, -0.08, 0.1], turn: -48, colour: "#ffffff"}
  - {shape: box, size: [0.1, 0.04, 0.7], at: [-0.26, -0.27, 0.1], turn: -48, colour: "#ffffff"}
  - {shape: box, size: [0.1, 0.04, 0.74], at: [-0.1, -0.45, 0.1], turn: -48, colour: "#ffffff"}
  - {shape: box, size: [0.1, 0.04, 0.7], at: [0.06, -0.63, 0.1], turn: -48, colour: "#ffffff"}
  - {shape: box, size: [0.06, 0.97], at: [-0.23, -0.36, 0.22], tilt: 90, turn: -138, colour: "#ffffff"}
  - {shape: box, size: [0.06, 0.97], at: [-0.23, -0.36, 0.57], tilt: 90, turn: -138, colour: "#ffffff"}
