title: The Innkeeper
colour: "#e09870"
eyes: "#80b060"
face: {lashes: "#1e162c", freckles: "#904828"}
wears:
  - {shape: dome, size: [0.6, 0.28], at: 0.62, colour: "#ffffff"}
  - {shape: ring, size: [0.66, 0.1], at: 0.6, colour: "#ff7ea8"}
