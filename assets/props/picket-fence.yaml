parts:
  - {shape: box, size: [0.12, 0.04, 0.6], at: [0.12, 0, 0], colour: "#f6ead0", pair: true}
  - {shape: box, size: [0.12, 0.04, 0.6], at: [0.36, 0, 0], colour: "#f6ead0", pair: true}
  - {shape: box, size: [0.12, 0.04, 0.6], at: [0.6, 0, 0], colour: "#f6ead0", pair: true}
  - {shape: box, size: [0.12, 0.04, 0.6], at: [0.84, 0, 0], colour: "#f6ead0", pair: true}
  - {shape: box, size: [1.95, 0.04, 0.07], at: [0, -0.04, 0.14], colour: "#f6ead0"}
  - {shape: box, size: [1.95, 0.04, 0.07], at: [0, -0.04, 0.41], colour: "#f6ead0"}
