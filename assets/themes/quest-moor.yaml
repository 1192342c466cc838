format: 1
parent: meadow
title: Moor
music: quest-moor
ambience: quest-moor
accent: "#a8c8ff"
sun: "#606878"
shade: "#8090b8"
sky: {pattern: clouds, top: "#0c1430", bottom: "#2c3c64", haze: "#1c2c50", shine: "#7c90c0", stars: "#a8c8ff", motion: fall}
floor: {colour: "#7ca888", trim: "#e0d8ff"}
side: {material: strata, colour: "#585468", trim: "#585468"}
wall: {material: plain, colour: "#687088", trim: "#b8a8e0"}
wall_side: strata
edge: "#c0c8dc"
ground: {material: grass, colour: "#30484c", trim: "#484468", water: "#24407c", shore: "#6878a0", flooded: 0.35, mirror: 0.25}
scenery:
  - {kind: bush, colour: "#845c9c", size: 0.8}
  - {kind: bare-tree, colour: "#58546c", amount: 0.3}
  - {kind: rock, colour: "#707890", amount: 0.5}
  - {kind: reeds, colour: "#648078", amount: 0.8}
  - {kind: flowers, colour: "#c8b0f0", trim: "#e8f0ff"}
