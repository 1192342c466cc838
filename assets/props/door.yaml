parts:
  - {shape: box, size: [0.8, 1.3, 0.09], turn: 25, lean: 8, colour: "#9a6a3e"}
  - {shape: box, size: [0.82, 0.1, 0.1], at: [-0.17, 0.36, 0.03], turn: 25, lean: 8, colour: "#3e4250"}
  - {shape: box, size: [0.82, 0.1, 0.1], at: [0.17, -0.36, 0.03], turn: 25, lean: 8, colour: "#3e4250"}
  - {shape: ball, size: 0.12, at: [0.25, 0.1, 0.1], colour: "#d6a040"}
