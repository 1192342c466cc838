title: The Librarian
colour: "#70c0b0"
eyes: "#e8a040"
face: {glasses: "#8a2c34", lashes: "#1e162c"}
wears:
  - {shape: dome, size: [0.56, 0.2], at: [0, -0.04, 0.62], colour: "#c8c4d4"}
  - {shape: ball, size: 0.28, at: [0, -0.06, 0.78], colour: "#c8c4d4"}
  - {shape: cylinder, size: [0.04, 0.52], at: [0.01, 0, 0.84], lean: 72, colour: "#f4c244"}
