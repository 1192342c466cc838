parts:
  - {shape: cylinder, size: [0.42, 0.26], colour: "#c0704c"}
  - {shape: cylinder, size: [0.06, 1], colour: "#5c3c26"}
  - {shape: ball, size: 0.55, at: 0.34, colour: "#4a9a3e"}
  - {shape: ball, size: 0.36, at: 0.9, colour: "#6cb84a"}
