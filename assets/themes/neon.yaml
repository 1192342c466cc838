format: 1
title: Neon
music: neon
ambience: neon
accent: "#ff5fd7"
sun: "#77707c"
shade: "#968fb4"
sky: {pattern: web, top: "#04020c", bottom: "#16052b", haze: "#22084a", shine: "#7a1fa8", stars: "#7df9ff", motion: rise}
floor: {material: grid, colour: "#38316c", trim: "#7466ff", glow: 1}
side: {material: grid, colour: "#191336", trim: "#21e6ff", glow: 1}
wall: {material: grid, colour: "#47174f", trim: "#ff4fd0", glow: 1}
wall_side: grid
wall_form: block
edge: "#3a9cc8"
ground: {material: lines, colour: "#120c2a", trim: "#1c1040", water: "#2c1468", shore: "#9a30a8", flooded: 0.3, mirror: 0.3, glow: 0.6}
scenery:
  - {kind: tower, colour: "#40348a", trim: "#52e8ff", glow: 1, amount: 1.2}
  - {kind: tower, colour: "#522c80", trim: "#ff68d8", glow: 1, size: 0.75}
  - {kind: palm, colour: "#e040c0", trim: "#4c3490", glow: 0.6, amount: 0.4}
  - {kind: lamp, colour: "#4c4490", trim: "#ffe48a", glow: 1, amount: 0.4}
