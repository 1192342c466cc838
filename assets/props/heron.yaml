stands: water
parts:
  - {shape: cylinder, size: [0.03, 0.55], at: [0.06, 0, 0], colour: "#f4c244", pair: true}
  - {shape: ball, size: [0.6, 0.3, 0.32], at: 0.5, lean: -20, colour: "#c4ccdc"}
  - {shape: cylinder, size: [0.08, 0.46], at: [0.24, 0, 0.74], lean: 9, colour: "#ffffff"}
  - {shape: ball, size: 0.17, at: [0.29, 0, 1.13], colour: "#ffffff"}
  - {shape: cone, size: [0.06, 0.3], at: [0.5, 0, 1.17], lean: 100, colour: "#f4c244"}
  - {shape: ball, size: 0.04, at: [0.31, 0.07, 1.23], colour: "#3e4250"}
