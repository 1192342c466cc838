parts:
  - {shape: dome, size: [0.5, 0.34], colour: "#d8382e"}
  - {shape: cone, size: [0.09, 0.59], at: [0.16, 0, 0.28], lean: 33, colour: "#d6a040"}
  - {shape: ring, size: [0.26, 0.04], at: [-0.26, 0, 0.09], tilt: 90, colour: "#d6a040"}
