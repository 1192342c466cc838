title: The Acorn
colour: "#c89050"
eyes: "#8a5a28"
face: {freckles: "#74401c"}
wears:
  - {shape: dome, size: [0.62, 0.26], at: 0.6, colour: "#7a4e28"}
  - {shape: ring, size: [0.64, 0.09], at: 0.58, colour: "#5c3c20"}
  - {shape: cylinder, size: [0.06, 0.19], at: [0.03, 0, 0.81], lean: 18, colour: "#5c3c20"}
  - {shape: ball, size: [0.2, 0.1, 0.05], at: [0.15, 0, 0.9], lean: -25, colour: "#6cb84a"}
