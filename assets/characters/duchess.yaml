title: The Duchess
colour: "#f4a8c0"
eyes: "#50c0d0"
face: {lashes: "#1e162c", monocle: "#c08a20"}
wears:
  - {shape: ball, size: [0.56, 0.5, 0.36], at: [0, -0.06, 0.58], colour: "#f4f0ff"}
  - {shape: ball, size: [0.4, 0.3], at: [0, -0.06, 0.83], colour: "#f4f0ff"}
  - {shape: ball, size: 0.2, at: [0.34, 0, 0.46], colour: "#f4f0ff", pair: true}
  - {shape: cone, size: [0.08, 0.16], at: [-0.1, 0.2, 0.8], colour: "#f4c244"}
  - {shape: cone, size: [0.08, 0.16], at: [0, 0.2, 0.8], colour: "#f4c244"}
  - {shape: cone, size: [0.08, 0.16], at: [0.1, 0.2, 0.8], colour: "#f4c244"}
  - {shape: ball, size: [0.08, 0.06, 0.36], at: [0.22, 0, 0.86], lean: 28, colour: "#1fa89c"}
