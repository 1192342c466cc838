parts:
  - {shape: cylinder, size: [0.08, 0.9], at: [0.35, 0, 0], colour: "#5c3c26", pair: true}
  - {shape: box, size: [1, 0.07, 0.62], at: [0, 0.05, 0.55], tilt: -15, colour: "#9a6a3e"}
  - {shape: box, size: [0.84, 0.07, 0.48], at: [0, 0.07, 0.62], tilt: -15, colour: "#f6ead0"}
  - {shape: box, size: [0.3, 0.02, 0.06], at: [0, 0.07, 0.97], tilt: -15, colour: "#d8382e"}
  - {shape: box, size: [0.62, 0.02, 0.06], at: [0, 0.11, 0.84], tilt: -15, colour: "#3e4250"}
  - {shape: box, size: [0.5, 0.02, 0.06], at: [0, 0.14, 0.71], tilt: -15, colour: "#3e4250"}
