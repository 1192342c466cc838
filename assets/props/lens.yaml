parts:
  - {shape: cylinder, size: [0.5, 0.08], colour: "#5c3c26"}
  - {shape: cylinder, size: [0.08, 0.45], colour: "#d6a040"}
  - {shape: ring, size: [0.85, 0.1], at: 0.43, tilt: 65, colour: "#d6a040"}
  - {shape: ball, size: [0.72, 0.14], at: 0.49, tilt: 65, colour: "#b4e6ff", glow: 0.45}
  - {shape: ball, size: [0.16, 0.2, 0.03], at: [-0.15, 0.04, 0.89], tilt: 65, colour: "#ffffff", glow: 1}
