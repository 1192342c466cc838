parts:
  - {shape: ball, size: 0.75, colour: "#ffffff"}
  - {shape: ball, size: 0.52, at: 0.6, colour: "#ffffff"}
  - {shape: cylinder, size: [0.5, 0.04], at: [0, -0.05, 1.05], colour: "#3e4250"}
  - {shape: cylinder, size: [0.3, 0.26], at: [0, -0.05, 1.06], colour: "#3e4250"}
  - {shape: ring, size: [0.52, 0.11], at: 0.62, colour: "#d8382e"}
  - {shape: cone, size: [0.08, 0.26], at: [0, 0.33, 0.84], tilt: 90, colour: "#ff8a20"}
  - {shape: ball, size: 0.06, at: [0.1, 0.21, 0.94], colour: "#3e4250", pair: true}
  - {shape: cylinder, size: [0.04, 0.48], at: [0.49, 0, 0.49], lean: 52, colour: "#5c3c26", pair: true}
