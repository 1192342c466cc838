title: The Merchant
colour: "#c8804c"
eyes: "#e0a030"
face: {moustache: "#1e162c"}
wears:
  - {shape: cone, size: [0.44, 0.3], at: 0.67, colour: "#b02838"}
  - {shape: cylinder, size: [0.36, 0.26], at: 0.67, colour: "#c83040"}
  - {shape: cylinder, size: [0.03, 0.24], at: [0.11, 0.04, 0.87], tilt: 107, turn: -70, colour: "#f4c244"}
  - {shape: ball, size: [0.07, 0.16], at: [0.23, 0.08, 0.72], colour: "#f4c244"}
