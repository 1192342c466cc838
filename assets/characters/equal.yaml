title: Equal
colour: "#d6e2f2"
eyes: "#48a8ff"
wears:
  - {shape: dome, size: [0.52, 0.24], at: [0, -0.02, 0.62], colour: "#2f7ae0"}
  - {shape: ball, size: [0.36, 0.34, 0.05], at: [0.24, 0.12, 0.64], turn: -50, colour: "#1f56b0"}
  - {shape: ball, size: 0.08, at: [0, -0.02, 0.83], colour: "#ffffff"}
