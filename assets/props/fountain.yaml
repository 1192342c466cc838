parts:
  - {shape: cylinder, size: [1.3, 0.24], colour: "#f6ead0"}
  - {shape: cylinder, size: [1.1, 0.26], colour: "#58b8e0", glow: 0.3}
  - {shape: cylinder, size: [0.18, 0.7], colour: "#f6ead0"}
  - {shape: dome, size: [0.7, 0.18], at: 0.61, tilt: -180, colour: "#f6ead0"}
  - {shape: cone, size: [0.2, 0.4], at: 0.78, tilt: -180, colour: "#b4e6ff", glow: 0.5}
  - {shape: ball, size: [0.4, 0.16], at: 1.12, colour: "#ffffff", glow: 0.4}
