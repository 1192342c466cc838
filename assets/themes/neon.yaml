format: 1
title: Neon
accent: "#ff5fd7"
sun: "#77707c"
shade: "#968fb4"
sky: {pattern: web, top: "#04020c", bottom: "#16052b", haze: "#22084a", shine: "#7a1fa8", stars: "#7df9ff", motion: rise}
floor: {material: grid, colour: "#2b2554", trim: "#7466ff", glow: 1}
side: {material: grid, colour: "#191336", trim: "#21e6ff", glow: 1}
wall: {material: grid, colour: "#47174f", trim: "#ff4fd0", glow: 1}
wall_side: grid
wall_form: block
slide: "#0a7f9e"
ramp: "#7a3fe0"
rail: "#3b2c78"
fence: "#ff7a2a"
cover: "#7dff9a"
