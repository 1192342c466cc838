title: The Keeper
colour: "#c8a888"
eyes: "#70a8c0"
face: {brows: "#e8e8e8", beard: "#e8e8e8"}
wears:
  - {shape: dome, size: [0.52, 0.26], at: 0.66, colour: "#f0d020"}
  - {shape: cone, size: [0.8, 0.14], at: 0.63, colour: "#e0b818"}
