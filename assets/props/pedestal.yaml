colour: "#a6a6ae"
parts:
  - {shape: box, size: [0.8, 0.14]}
  - {shape: cylinder, size: [0.5, 0.6], colour: light}
  - {shape: box, size: [0.72, 0.12], at: 0.58}
