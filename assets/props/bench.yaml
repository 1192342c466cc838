parts:
  - {shape: box, size: [1.1, 0.38, 0.06], at: 0.28, colour: "#d2a86c"}
  - {shape: box, size: [1.1, 0.05, 0.11], at: [0, -0.2, 0.42], colour: "#d2a86c"}
  - {shape: box, size: [1.1, 0.05, 0.11], at: [0, -0.2, 0.58], colour: "#d2a86c"}
  - {shape: box, size: [0.07, 0.68], at: [0.48, -0.22, 0], colour: "#3e4250", pair: true}
  - {shape: box, size: [0.07, 0.3], at: [0.48, 0.15, 0], colour: "#3e4250", pair: true}
