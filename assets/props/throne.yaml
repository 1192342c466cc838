colour: "#7c7e8a"
parts:
  - {shape: box, size: [1.2, 1, 0.16], colour: dark}
  - {shape: box, size: [0.85, 0.75, 0.36], at: 0.14}
  - {shape: box, size: [0.7, 0.62, 0.08], at: [0, 0.04, 0.48], colour: "#7a3c9c"}
  - {shape: box, size: [0.9, 0.14, 1.6], at: [0, -0.38, 0]}
  - {shape: box, size: [0.6, 0.05, 0.85], at: [0, -0.3, 0.6], colour: "#7a3c9c"}
  - {shape: box, size: [0.12, 0.7, 0.3], at: [0.45, 0, 0.45], colour: light, pair: true}
  - {shape: ball, size: 0.18, at: [0.4, -0.38, 1.59], colour: light, pair: true}
  - {shape: pyramid, size: [0.4, 0.14, 0.4], at: [0, -0.38, 1.58], colour: light}
