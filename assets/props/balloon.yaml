colour: "#e0486c"
stands: air
parts:
  - {shape: cylinder, size: [0.55, 0.36], colour: "#9a6a3e"}
  - {shape: ring, size: [0.6, 0.07], at: 0.33, colour: "#d2a86c"}
  - {shape: cylinder, size: [0.03, 0.71], at: [0.22, 0.22, 0.35], tilt: 10, turn: -45, colour: "#5c3c26"}
  - {shape: cylinder, size: [0.03, 0.71], at: [0.22, -0.22, 0.35], tilt: 10, turn: -135, colour: "#5c3c26"}
  - {shape: cylinder, size: [0.03, 0.71], at: [-0.22, -0.22, 0.35], tilt: 10, turn: 135, colour: "#5c3c26"}
  - {shape: cylinder, size: [0.03, 0.71], at: [-0.22, 0.22, 0.35], tilt: 10, turn: 45, colour: "#5c3c26"}
  - {shape: cone, size: [1.25, 0.9], at: 0.75, tilt: -180}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19, turn: 30, colour: "#f6ead0"}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19, turn: 60}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19, turn: 90, colour: "#f6ead0"}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19, turn: 120}
  - {shape: ball, size: [1.75, 1.2, 1.72], at: 1.19, turn: 150, colour: "#f6ead0"}
  - {shape: ball, size: [0.12, 0.22], at: 0.51, colour: "#ffd070", glow: 1}
