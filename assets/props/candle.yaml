parts:
  - {shape: cylinder, size: [0.3, 0.05], colour: "#d6a040"}
  - {shape: cylinder, size: [0.12, 0.36], colour: "#f6ead0"}
  - {shape: ball, size: [0.09, 0.18], at: 0.36, colour: "#ffd070", glow: 1}
