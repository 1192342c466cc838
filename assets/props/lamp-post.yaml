colour: "#ffd070"
parts:
  - {shape: cone, size: [0.3, 0.25], colour: "#3e4250"}
  - {shape: cylinder, size: [0.07, 1.2], colour: "#3e4250"}
  - {shape: ball, size: 0.34, at: 1.16, glow: 1}
  - {shape: cone, size: [0.18, 0.12], at: 1.47, colour: "#3e4250"}
