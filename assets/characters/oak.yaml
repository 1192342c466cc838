title: The Oak
colour: "#a87444"
eyes: "#8cd050"
face: {brows: "#4c3018", beard: "#6c9c48"}
wears:
  - {shape: ball, size: 0.4, at: [0.2, -0.05, 0.56], colour: "#3f8c3a", pair: true}
  - {shape: ball, size: 0.46, at: [0, -0.05, 0.67], colour: "#4a9a3e"}
