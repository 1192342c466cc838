title: The Captain
colour: "#d89060"
eyes: "#48a8ff"
face: {brows: "#8a3c1c", beard: "#b8501c"}
wears:
  - {shape: cylinder, size: [0.5, 0.14], at: 0.64, colour: "#243a6e"}
  - {shape: cylinder, size: [0.62, 0.1], at: 0.77, colour: "#ffffff"}
  - {shape: ball, size: [0.44, 0.3, 0.04], at: [0, 0.2, 0.64], colour: "#1e162c"}
  - {shape: ball, size: [0.12, 0.04, 0.1], at: [0, 0.26, 0.68], colour: "#f4c244"}
