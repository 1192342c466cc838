stands: water
parts:
  - {shape: cylinder, size: [0.5, 0.03], colour: "#6cb84a"}
  - {shape: cylinder, size: [0.36, 0.03], at: [0.48, 0.2, 0], colour: "#6cb84a"}
  - {shape: cylinder, size: [0.3, 0.03], at: [-0.3, 0.38, 0], colour: "#6cb84a"}
  - {shape: ball, size: [0.1, 0.16], at: [0, 0.07, 0.02], colour: "#ff7ea8"}
  - {shape: ball, size: [0.1, 0.16], at: [0.07, 0.02, 0.02], colour: "#ff7ea8"}
  - {shape: ball, size: [0.1, 0.16], at: [0.04, -0.06, 0.02], colour: "#ff7ea8"}
  - {shape: ball, size: [0.1, 0.16], at: [-0.04, -0.06, 0.02], colour: "#ff7ea8"}
  - {shape: ball, size: [0.1, 0.16], at: [-0.07, 0.02, 0.02], colour: "#ff7ea8"}
  - {shape: ball, size: 0.08, at: 0.12, colour: "#f4c244"}
