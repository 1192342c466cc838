title: Pippin
colour: "#ffc840"
eyes: "#58d058"
face: {freckles: "#a8501c", lashes: "#1e162c"}
wears:
  - {shape: cylinder, size: [0.74, 0.04], at: [0, -0.04, 0.61], lean: -9, colour: "#3f9a44"}
  - {shape: dome, size: [0.44, 0.24], at: [-0.02, -0.04, 0.66], lean: -9, colour: "#4cb050"}
  - {shape: cylinder, size: [0.45, 0.07], at: [-0.01, -0.04, 0.67], lean: -9, colour: "#d8382e"}
  - {shape: ball, size: 0.17, at: [0.17, 0.15, 0.73], colour: "#ee3424"}
  - {shape: ball, size: [0.16, 0.05, 0.07], at: [0.24, 0.14, 0.87], lean: -30, colour: "#b4e060"}
