title: The Guard
colour: "#8890a4"
eyes: "#c0c8d8"
face: {moustache: "#30303c"}
wears:
  - {shape: dome, size: [0.64, 0.32], at: 0.58, colour: "#9a9ca8"}
  - {shape: ring, size: [0.72, 0.06], at: 0.58, colour: "#50525e"}
  - {shape: cone, size: [0.1, 0.3], at: 0.86, colour: "#50525e"}
