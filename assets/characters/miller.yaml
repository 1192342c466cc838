title: The Miller
colour: "#e0b890"
eyes: "#a87848"
face: {brows: "#ffffff", moustache: "#ffffff"}
wears:
  - {shape: cylinder, size: [0.46, 0.14], at: 0.64, colour: "#f6ead0"}
  - {shape: ball, size: [0.64, 0.6, 0.3], at: [0.04, 0, 0.72], lean: 10, colour: "#ffffff"}
