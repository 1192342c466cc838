format: 1
title: Ember
music: ember
ambience: ember
accent: "#ff9440"
sun: "#857058"
shade: "#a08c94"
sky: {pattern: nebula, top: "#120509", bottom: "#4a0f0a", haze: "#5e120f", shine: "#c8480f", stars: "#ffab4a", motion: rise}
floor: {material: basalt, colour: "#7c7782", trim: "#ff6a1e", glow: 0.9}
side: {material: strata, colour: "#4d383c", trim: "#ff6a1e", glow: 1}
wall: {material: basalt, colour: "#382d39", trim: "#ff8a2a", glow: 1}
wall_side: strata
wall_form: crystal
edge: "#a8948c"
ground: {material: rock, colour: "#342830", trim: "#483438", water: "#c8340a", shore: "#ff9028", flooded: 0.32, mirror: 0.25, glow: 1}
scenery:
  - {kind: rock, colour: "#6c5a62", amount: 1.2}
  - {kind: crystal, colour: "#ff7428", trim: "#d83820", glow: 0.6, amount: 0.5}
  - {kind: bare-tree, colour: "#6a5450", amount: 0.6}
  - {kind: pebbles, colour: "#5c484c", amount: 1.5}
