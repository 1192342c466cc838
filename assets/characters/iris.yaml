title: Iris
colour: "#ffc840"
eyes: "#b070ff"
face: {lashes: "#1e162c", glasses: "#6a2cb8"}
wears:
  - {shape: cone, size: [0.3, 0.16, 0.3], at: [0.16, 0, 0.69], lean: -105, colour: "#9050e8"}
  - {shape: cone, size: [0.3, 0.16, 0.3], at: [-0.16, 0, 0.69], lean: 105, colour: "#9050e8"}
  - {shape: ball, size: 0.14, at: [0, 0.02, 0.7], colour: "#ff8ad0"}
