title: Opposite
colour: "#d6e2f2"
eyes: "#ff8a3c"
face: {brows: "#3c3448"}
wears:
  - {shape: dome, size: [0.52, 0.24], at: [0, -0.02, 0.62], colour: "#f0562c"}
  - {shape: ball, size: [0.36, 0.34, 0.05], at: [-0.24, 0.12, 0.64], turn: 50, colour: "#b83414"}
  - {shape: ball, size: 0.08, at: [0, -0.02, 0.83], colour: "#3c3448"}
