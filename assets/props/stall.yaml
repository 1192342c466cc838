colour: "#d8382e"
parts:
  - {shape: box, size: [1.25, 0.6, 0.45], colour: "#9a6a3e"}
  - {shape: cylinder, size: [0.05, 1.2], at: [0.6, -0.28, 0], colour: "#5c3c26", pair: true}
  - {shape: cylinder, size: [0.05, 1.2], at: [0.6, 0.28, 0], colour: "#5c3c26", pair: true}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [-0.6, -0.12, 1.13], tilt: 14}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [-0.36, -0.12, 1.13], tilt: 14, colour: "#f6ead0"}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [-0.12, -0.12, 1.13], tilt: 14}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [0.12, -0.12, 1.13], tilt: 14, colour: "#f6ead0"}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [0.36, -0.12, 1.13], tilt: 14}
  - {shape: box, size: [0.24, 0.7, 0.05], at: [0.6, -0.12, 1.13], tilt: 14, colour: "#f6ead0"}
  - {shape: ball, size: 0.2, at: [-0.42, 0.2, 0.43], colour: "#ff9a30"}
  - {shape: ball, size: 0.2, at: [-0.14, 0.2, 0.43], colour: "#6cb84a"}
  - {shape: ball, size: 0.2, at: [0.14, 0.2, 0.43], colour: "#ff7ea8"}
  - {shape: ball, size: 0.2, at: [0.42, 0.2, 0.43], colour: "#f4c244"}
  - {shape: ball, size: 0.2, at: [0.66, 0.36, 0.88], colour: "#ffd070", glow: 1}
