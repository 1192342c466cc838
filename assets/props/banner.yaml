colour: "#5c6078"
parts:
  - {shape: cylinder, size: [0.06, 1.6], colour: "#3e4250"}
  - {shape: box, size: [0.6, 0.05, 0.05], at: [0, 0.04, 1.47], colour: "#d6a040"}
  - {shape: box, size: [0.5, 0.03, 0.8], at: [0, 0.06, 0.68]}
  - {shape: cylinder, size: [0.26, 0.05], at: [0, 0.07, 1.02], tilt: 90, colour: "#f6ead0"}
  - {shape: ball, size: 0.11, at: 1.58, colour: "#d6a040"}
