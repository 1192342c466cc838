colour: "#e0281e"
parts:
  - {shape: ball, size: [0.6, 0.6, 0.54]}
  - {shape: ball, size: [0.12, 0.12, 0.03], at: 0.52, colour: "#8c2014"}
  - {shape: cylinder, size: [0.035, 0.2], at: [0.015, 0, 0.5], lean: 9, colour: "#5c3c26"}
  - {shape: ball, size: [0.26, 0.12, 0.03], at: [0.15, 0, 0.62], lean: -25, colour: "#6cb84a"}
