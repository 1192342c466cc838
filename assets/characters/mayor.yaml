title: The Mayor
colour: "#e89078"
eyes: "#70a0e0"
face: {moustache: "#6c4428"}
wears:
  - {shape: cylinder, size: [0.62, 0.04], at: 0.66, colour: "#243a6e"}
  - {shape: dome, size: [0.46, 0.32], at: 0.68, colour: "#243a6e"}
  - {shape: cylinder, size: [0.47, 0.06], at: 0.7, colour: "#f4c244"}
  - {shape: ball, size: [0.07, 0.05, 0.3], at: [0.2, 0.08, 0.76], lean: 20, colour: "#d8382e"}
