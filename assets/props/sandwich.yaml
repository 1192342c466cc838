parts:
  - {shape: wedge, size: [0.09, 0.6, 0.6], lean: 90, turn: 30, colour: "#f0d8a0"}
  - {shape: wedge, size: [0.04, 0.6, 0.6], at: 0.09, lean: 90, turn: 30, colour: "#6cb84a"}
  - {shape: wedge, size: [0.04, 0.6, 0.6], at: 0.13, lean: 90, turn: 30, colour: "#d8382e"}
  - {shape: wedge, size: [0.09, 0.6, 0.6], at: 0.16, lean: 90, turn: 30, colour: "#f6e4b4"}
