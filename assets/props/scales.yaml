parts:
  - {shape: cone, size: [0.6, 0.2], colour: "#f4c244"}
  - {shape: cylinder, size: [0.08, 1.3], colour: "#f4c244"}
  - {shape: box, size: [1.4, 0.07, 0.07], at: 1.15, colour: "#f4c244"}
  - {shape: ball, size: 0.17, at: 1.26, colour: "#b4e6ff", glow: 0.8}
  - {shape: dome, size: [0.55, 0.12], at: [0.66, 0, 0.44], tilt: -180, colour: "#f4c244", pair: true}
  - {shape: cylinder, size: [0.03, 0.66], at: [0.54, 0, 0.54], lean: -159, colour: "#f6ead0", pair: true}
  - {shape: cylinder, size: [0.03, 0.66], at: [0.78, 0, 0.54], lean: 159, colour: "#f6ead0", pair: true}
