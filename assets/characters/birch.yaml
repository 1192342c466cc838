title: The Birch
colour: "#f0ece0"
eyes: "#8cd050"
face: {freckles: "#3e4250", lashes: "#1e162c"}
wears:
  - {shape: ball, size: 0.3, at: [0.15, -0.05, 0.61], colour: "#9ccc54", pair: true}
  - {shape: ball, size: [0.34, 0.48], at: [0, -0.05, 0.68], colour: "#b4d860"}
