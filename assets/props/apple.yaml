colour: "#e0281e"
parts:
  - {shape: ball, size: [0.5, 0.56, 0.54], at: [0.07, 0, 0], pair: true}
  - {shape: cylinder, size: [0.05, 0.24], at: [0.02, 0, 0.46], lean: 9, colour: "#5c3c26"}
  - {shape: ball, size: [0.26, 0.13, 0.04], at: [0.15, 0, 0.58], lean: -25, colour: "#6cb84a"}
