colour: "#8a8c98"
parts:
  - {shape: cylinder, size: [1.3, 0.3], colour: dark}
  - {shape: cylinder, size: [1.05, 2.2]}
  - {shape: cylinder, size: [1.3, 0.3], at: 2.1, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [0, 0.57, 2.38], colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [0.4, 0.4, 2.38], turn: -45, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [0.57, 0, 2.38], turn: -90, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [0.4, -0.4, 2.38], turn: -135, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [0, -0.57, 2.38], turn: -180, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [-0.4, -0.4, 2.38], turn: 135, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [-0.57, 0, 2.38], turn: 90, colour: light}
  - {shape: box, size: [0.22, 0.14, 0.2], at: [-0.4, 0.4, 2.38], turn: 45, colour: light}
  - {shape: cone, size: [0.95, 1.2], at: 2.4, colour: "#4a4e60"}
  - {shape: box, size: [0.16, 0.06, 0.34], at: [0, 0.52, 1.43], colour: "#ffd070", glow: 0.9}
  - {shape: box, size: [0.36, 0.06, 0.55], at: [0, 0.6, 0.02], colour: "#2a2c38"}
