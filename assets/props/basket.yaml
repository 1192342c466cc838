parts:
  - {shape: cylinder, size: [0.7, 0.34], colour: "#d2a86c"}
  - {shape: ring, size: [0.76, 0.08], at: 0.3, colour: "#9a6a3e"}
  - {shape: ring, size: [0.73, 0.04], at: 0.14, colour: "#9a6a3e"}
  - {shape: ring, size: [0.72, 0.05], at: 0.06, tilt: 90, colour: "#9a6a3e"}
  - {shape: ball, size: 0.25, at: [0.06, 0.17, 0.28], colour: "#e0281e"}
  - {shape: ball, size: 0.25, at: [0.17, -0.06, 0.28], colour: "#e0281e"}
  - {shape: ball, size: 0.25, at: [-0.06, -0.17, 0.28], colour: "#e0281e"}
  - {shape: ball, size: 0.25, at: [-0.17, 0.06, 0.28], colour: "#e0281e"}
  - {shape: ball, size: 0.25, at: 0.42, colour: "#f04a28"}
