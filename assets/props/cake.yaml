parts:
  - {shape: cylinder, size: [0.2, 0.4], colour: "#9a6a3e"}
  - {shape: cylinder, size: [1.1, 0.06], at: 0.4, colour: "#ffffff"}
  - {shape: cylinder, size: [0.8, 0.22], at: 0.45, colour: "#f6ead0"}
  - {shape: ring, size: [0.84, 0.06], at: 0.62, colour: "#ff7ea8"}
  - {shape: cylinder, size: [0.56, 0.22], at: 0.67, colour: "#f6ead0"}
  - {shape: ring, size: [0.6, 0.06], at: 0.84, colour: "#ff7ea8"}
  - {shape: cylinder, size: [0.34, 0.22], at: 0.89, colour: "#f6ead0"}
  - {shape: ring, size: [0.38, 0.06], at: 1.06, colour: "#ff7ea8"}
  - {shape: ball, size: 0.14, at: [0.07, 0, 1.11], colour: "#f4c244", pair: true}
