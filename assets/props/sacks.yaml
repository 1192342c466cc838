parts:
  - {shape: ball, size: [0.42, 0.36, 0.5], at: [-0.22, 0, -0.01], colour: "#e4d2a4"}
  - {shape: cone, size: [0.2, 0.16], at: [-0.22, 0, 0.45], tilt: -180, colour: "#e4d2a4"}
  - {shape: ball, size: [0.42, 0.36, 0.5], at: [0.2, -0.08, -0.01], colour: "#e4d2a4"}
  - {shape: cone, size: [0.2, 0.16], at: [0.2, -0.08, 0.45], tilt: -180, colour: "#e4d2a4"}
  - {shape: ball, size: [0.42, 0.36, 0.5], at: [0, 0.28, -0.01], colour: "#e4d2a4"}
  - {shape: cone, size: [0.2, 0.16], at: [0, 0.28, 0.45], tilt: -180, colour: "#e4d2a4"}
