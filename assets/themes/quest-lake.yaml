format: 1
parent: glacier
title: Frozen lake
music: quest-lake
ambience: quest-lake
accent: "#ffb8a0"
sun: "#98785c"
shade: "#8c9cbc"
sky: {pattern: clouds, top: "#5474bc", bottom: "#f4c8b8", haze: "#a8a8d8", shine: "#fff0e8", motion: fall}
floor: {colour: "#ecdcd8"}
ground: {material: snow, colour: "#b0a0c0", trim: "#ccb4c8", water: "#58a4c4", shore: "#e4f6ff", flooded: 0.55, mirror: 0.3}
scenery:
  - {kind: pine, colour: "#246058", trim: "#f4faff", amount: 1.4}
  - {kind: reeds, colour: "#c8b484", amount: 0.8}
  - {kind: house, colour: "#b85c48", trim: "#f4faff", glow: 1, amount: 0.2}
  - {kind: pebbles, colour: "#eef4ff"}
