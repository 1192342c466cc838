title: A Picnicker
colour: "#f0a0d0"
eyes: "#50b890"
face: {freckles: "#b04880"}
wears:
  - {shape: cylinder, size: [0.72, 0.04], at: 0.66, colour: "#d2a86c"}
  - {shape: cylinder, size: [0.42, 0.16], at: 0.67, colour: "#d2a86c"}
  - {shape: cylinder, size: [0.43, 0.06], at: 0.7, colour: "#1fa89c"}
