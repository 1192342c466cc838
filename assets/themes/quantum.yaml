format: 1
title: Quantum
music: quantum
ambience: quantum
accent: "#4fd6ff"
sun: "#7a7568"
shade: "#8f96b4"
sky: {pattern: nebula, top: "#070a24", bottom: "#161040", haze: "#33207a", shine: "#1b6fa8", stars: "#cfe0ff", motion: drift}
floor: {material: panel, colour: "#7f8bbd", trim: "#c3d2ff", glow: 0.2}
side: {material: panel, colour: "#454c86", trim: "#4fd6ff", glow: 0.9}
wall: {material: panel, colour: "#4b478f", trim: "#a98bff", glow: 0.9}
wall_side: panel
wall_form: block
slide: "#25a6d2"
ramp: "#d88c48"
rail: "#8a6244"
fence: "#e8443c"
cover: "#c890ff"
piece: "#4fd6ff"
edge: "#c9d0f2"
ground: {material: dust, colour: "#3a3470", trim: "#4c3f88", water: "#1c3c9c", shore: "#5c8ce0", flooded: 0.45, mirror: 0.25}
scenery:
  - {kind: crystal, colour: "#58c8ff", trim: "#b48cff", glow: 0.45, amount: 1.2}
  - {kind: rock, colour: "#565096"}
  - {kind: mushroom, colour: "#ff7ad0", trim: "#cfd6ff", glow: 0.5, amount: 0.6}
  - {kind: pebbles, colour: "#605aa4", amount: 1.5}
