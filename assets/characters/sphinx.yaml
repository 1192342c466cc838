title: The Sphinx
colour: "#e0b874"
eyes: "#30d0c0"
face: {lashes: "#243a6e"}
wears:
  - {shape: dome, size: [0.62, 0.24], at: [0, -0.04, 0.62], colour: "#3f78c8"}
  - {shape: box, size: [0.17, 0.2, 0.6], at: [0.39, -0.06, 0.1], lean: -12, colour: "#3f78c8", pair: true}
  - {shape: box, size: [0.19, 0.22, 0.07], at: [0.43, -0.06, 0.17], lean: -12, colour: "#f4c244", pair: true}
  - {shape: box, size: [0.19, 0.22, 0.07], at: [0.39, -0.06, 0.35], lean: -12, colour: "#f4c244", pair: true}
  - {shape: box, size: [0.19, 0.22, 0.07], at: [0.35, -0.06, 0.53], lean: -12, colour: "#f4c244", pair: true}
  - {shape: cone, size: [0.1, 0.22], at: [0, 0.24, 0.66], colour: "#f4c244"}
