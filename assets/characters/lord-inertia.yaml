title: Lord Inertia
colour: "#9c94b4"
eyes: "#9ab0d0"
face: {brows: "#e4e4ec", moustache: "#e4e4ec", monocle: "#30303c"}
wears:
  - {shape: cylinder, size: [0.66, 0.04], at: 0.66, colour: "#54506c"}
  - {shape: cylinder, size: [0.42, 0.46], at: 0.67, colour: "#645e80"}
  - {shape: cylinder, size: [0.43, 0.09], at: 0.7, colour: "#c8b4f0"}
