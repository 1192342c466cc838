title: The Troll
colour: "#78b058"
eyes: "#ffd040"
face: {brows: "#2c4420", tusks: "#fff8e0"}
wears:
  - {shape: cone, size: [0.16, 0.34], at: [0.27, 0, 0.57], lean: 30, colour: "#f6ead0", pair: true}
  - {shape: cone, size: [0.14, 0.22], at: [-0.08, 0, 0.68], lean: -12, colour: "#c85a28"}
  - {shape: cone, size: [0.14, 0.22], at: 0.69, colour: "#c85a28"}
  - {shape: cone, size: [0.14, 0.22], at: [0.08, 0, 0.68], lean: 12, colour: "#c85a28"}
  - {shape: ball, size: [0.2, 0.08, 0.24], at: [0.4, 0, 0.3], colour: "#68a04c", pair: true}
