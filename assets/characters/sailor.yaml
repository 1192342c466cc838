title: The Sailor
colour: "#d8a070"
eyes: "#48a8ff"
face: {patch: "#1e162c"}
wears:
  - {shape: cylinder, size: [0.46, 0.16], at: 0.66, colour: "#ffffff"}
  - {shape: ring, size: [0.54, 0.08], at: 0.65, colour: "#3f78c8"}
  - {shape: ball, size: 0.12, at: 0.8, colour: "#d8382e"}
