parts:
  - {shape: cone, size: [0.6, 0.3], colour: "#5c3c26"}
  - {shape: cylinder, size: [0.06, 0.8], colour: "#d6a040"}
  - {shape: ball, size: 0.34, at: 0.73, colour: "#f4c244", glow: 0.7}
  - {shape: ring, size: [0.85, 0.03], at: 0.8, lean: 12, colour: "#d6a040"}
  - {shape: ring, size: [1.3, 0.03], at: 0.77, lean: -10, colour: "#d6a040"}
  - {shape: ball, size: 0.15, at: [0.1, 0.4, 0.8], colour: "#3f78c8"}
  - {shape: ball, size: 0.2, at: [-0.6, 0.15, 0.7], colour: "#d8382e"}
