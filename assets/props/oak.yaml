colour: "#3f8c3a"
parts:
  - {shape: cone, size: [0.7, 0.6], colour: "#5c3c26"}
  - {shape: cylinder, size: [0.42, 1.2], colour: "#74502f"}
  - {shape: ball, size: [1.1, 0.9], at: [0.5, 0, 1.05], colour: dark, pair: true}
  - {shape: ball, size: [1.3, 1.1], at: 1.35}
  - {shape: ball, size: [0.8, 0.6], at: [0, 0.3, 1.3], colour: "#4a9a3e"}
  - {shape: ball, size: [0.1, 0.04, 0.13], at: [0.09, 0.2, 0.66], colour: "#ffffff", pair: true}
  - {shape: ball, size: 0.06, at: [0.09, 0.22, 0.68], colour: "#1e162c", pair: true}
  - {shape: ball, size: [0.13, 0.06, 0.11], at: [0, 0.22, 0.45], colour: "#2c1a10"}
