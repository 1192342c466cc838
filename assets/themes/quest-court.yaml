format: 1
parent: temple
title: Grey Court
music: quest-court
ambience: quest-court
accent: "#c8b4f0"
sun: "#74706c"
shade: "#9494a8"
sky: {pattern: clouds, top: "#24242f", bottom: "#585868", haze: "#3c3c4c", shine: "#a8a8b8", stars: "#c8c8d4", motion: none}
floor: {material: flagstone, colour: "#b8b4c0", trim: "#686474"}
side: {material: brick, colour: "#585666", trim: "#585666"}
wall: {material: flagstone, colour: "#6c6888", trim: "#b8a4e8", glow: 0.5}
edge: "#d4d0dc"
ground: {material: rock, colour: "#4a4a58", trim: "#5a5a6a", water: "#343c58", shore: "#70707f", flooded: 0.2, mirror: 0.25}
scenery:
  - {kind: pillar, colour: "#8c8a98", amount: 0.6}
  - {kind: bare-tree, colour: "#686470", amount: 0.5}
  - {kind: obelisk, colour: "#6c6a7a", trim: "#b8a4e8", amount: 0.15}
  - {kind: pebbles, colour: "#74727f"}
