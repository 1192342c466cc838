format: 1
title: Ember
accent: "#ff9440"
sun: "#857058"
shade: "#a08c94"
sky: {pattern: nebula, top: "#120509", bottom: "#4a0f0a", haze: "#5e120f", shine: "#c8480f", stars: "#ffab4a", motion: rise}
floor: {material: basalt, colour: "#6a6570", trim: "#ff6a1e", glow: 0.9}
side: {material: strata, colour: "#4d383c", trim: "#ff6a1e", glow: 1}
wall: {material: basalt, colour: "#382d39", trim: "#ff8a2a", glow: 1}
wall_side: strata
wall_form: crystal
slide: "#b85c12"
ramp: "#6f6aa8"
rail: "#3d3540"
fence: "#39d0ff"
cover: "#a6f0b4"
