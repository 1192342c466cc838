parts:
  - {shape: box, size: 0.5, at: [-0.25, 0, 0], colour: "#d2a86c"}
  - {shape: box, size: 0.42, at: [0.3, 0.1, 0], turn: 20, colour: "#9a6a3e"}
  - {shape: box, size: 0.36, at: [-0.15, 0, 0.5], turn: -15, colour: "#c08c50"}
  - {shape: box, size: [0.52, 0.06], at: [-0.25, 0, 0.22], colour: "#5c3c26"}
