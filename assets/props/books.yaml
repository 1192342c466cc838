parts:
  - {shape: box, size: [0.62, 0.45, 0.13], at: [0.03, 0, 0], turn: 5, colour: "#d8382e"}
  - {shape: box, size: [0.56, 0.45, 0.08], at: [0.03, 0.01, 0.03], turn: 5, colour: "#f6ead0"}
  - {shape: box, size: [0.58, 0.45, 0.13], at: [-0.03, 0, 0.13], turn: -14, colour: "#3f78c8"}
  - {shape: box, size: [0.52, 0.45, 0.08], at: [-0.03, 0.01, 0.15], turn: -14, colour: "#f6ead0"}
  - {shape: box, size: [0.54, 0.45, 0.13], at: [0.03, 0, 0.26], turn: 16, colour: "#1fa89c"}
  - {shape: box, size: [0.48, 0.45, 0.08], at: [0.03, 0.01, 0.29], turn: 16, colour: "#f6ead0"}
  - {shape: box, size: [0.5, 0.45, 0.13], at: [-0.03, 0, 0.39], turn: -4, colour: "#f4c244"}
  - {shape: box, size: [0.44, 0.45, 0.08], at: [-0.03, 0.01, 0.42], turn: -4, colour: "#f6ead0"}
