stands: water
parts:
  - {shape: ring, size: [2.2, 0.07], at: [0.08, 0, -0.02], colour: "#8ed4ec", glow: 0.3}
  - {shape: ring, size: [1.7, 0.07], at: [-0.03, 0.07, -0.02], colour: "#d8f4ff", glow: 0.3}
  - {shape: ring, size: [1.2, 0.07], at: [-0.05, -0.06, -0.02], colour: "#8ed4ec", glow: 0.3}
  - {shape: ring, size: [0.75, 0.07], at: [0.08, -0.02, -0.02], colour: "#ffffff", glow: 0.3}
  - {shape: cylinder, size: [0.5, 0.03], colour: "#243a6e"}
