parts:
  - {shape: cylinder, size: [0.07, 1.07], at: [0.22, 0.13, -0.01], tilt: 28, turn: 120, colour: "#9a6a3e"}
  - {shape: cylinder, size: [0.07, 1.07], at: [0, -0.25, -0.01], tilt: 28, colour: "#9a6a3e"}
  - {shape: cylinder, size: [0.07, 1.07], at: [-0.22, 0.13, -0.01], tilt: 28, turn: -120, colour: "#9a6a3e"}
  - {shape: ball, size: 0.24, at: 0.88, colour: "#3e4250"}
  - {shape: cylinder, size: [0.14, 0.86], at: [-0.38, 0, 0.66], lean: 61, colour: "#d6a040"}
  - {shape: cylinder, size: [0.26, 0.92], at: [0.1, 0, 0.86], lean: 61, colour: "#243a6e"}
  - {shape: cylinder, size: [0.36, 0.52], at: [0.62, 0, 1.2], lean: 60, colour: "#d6a040"}
  - {shape: cylinder, size: [0.3, 0.05], at: [0.86, 0, 1.47], lean: 58, colour: "#b4e6ff", glow: 0.7}
  - {shape: cylinder, size: [0.29, 0.09], at: [-0.28, 0, 0.82], lean: 61, colour: "#d6a040"}
