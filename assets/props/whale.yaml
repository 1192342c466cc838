colour: "#4a78b8"
stands: water
parts:
  - {shape: ball, size: [2.6, 1.5, 1.6], at: [-0.3, 0, -0.55]}
  - {shape: ball, size: [2.3, 1.4, 0.9], at: [-0.42, 0.1, -0.45], colour: "#dce8f0"}
  - {shape: cone, size: [0.85, 1.5], at: [1.1, 0, -0.14], lean: 53}
  - {shape: ball, size: [0.8, 0.16, 0.36], at: [1.3, 0, 0.97], lean: 25}
  - {shape: ball, size: [0.8, 0.16, 0.36], at: [1.95, 0, 0.91], lean: -10}
  - {shape: ball, size: [0.7, 0.4, 0.14], at: [0.1, 0.85, 0.03], turn: 30, colour: dark}
  - {shape: ball, size: 0.26, at: [-0.9, 0.55, 0.45], colour: "#ffffff"}
  - {shape: ball, size: 0.15, at: [-0.92, 0.64, 0.54], colour: "#1e162c"}
  - {shape: ball, size: [0.26, 0.1, 0.14], at: [-0.55, 0.7, 0.35], colour: "#ff7ea8"}
  - {shape: cone, size: [0.3, 0.8], at: [-0.6, 0, 1], tilt: -180, colour: "#b4e6ff", glow: 0.4}
  - {shape: ball, size: 0.3, at: [-0.6, 0.22, 1.67], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.3, at: [-0.39, 0.07, 1.67], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.3, at: [-0.47, -0.18, 1.67], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.3, at: [-0.73, -0.18, 1.67], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.3, at: [-0.81, 0.07, 1.67], colour: "#ffffff", glow: 0.4}
  - {shape: ball, size: 0.12, at: [-1.1, 0, 1.44], colour: "#b4e6ff", glow: 0.4}
  - {shape: ball, size: 0.12, at: [-0.1, 0, 1.44], colour: "#b4e6ff", glow: 0.4}
