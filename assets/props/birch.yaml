parts:
  - {shape: cylinder, size: [0.15, 1.5], colour: "#eeeae0"}
  - {shape: box, size: [0.1, 0.03, 0.04], at: [0.03, 0.07, 0.18], colour: "#3e4250"}
  - {shape: box, size: [0.1, 0.03, 0.04], at: [-0.03, 0.07, 0.4], colour: "#3e4250"}
  - {shape: box, size: [0.1, 0.03, 0.04], at: [0.03, 0.07, 0.62], colour: "#3e4250"}
  - {shape: box, size: [0.1, 0.03, 0.04], at: [-0.03, 0.07, 0.84], colour: "#3e4250"}
  - {shape: ball, size: [0.85, 1.2], at: 1.05, colour: "#9ccc54"}
  - {shape: ball, size: [0.55, 0.7], at: [0.3, 0.15, 1], colour: "#b4d860"}
