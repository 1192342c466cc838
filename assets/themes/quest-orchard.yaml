format: 1
parent: meadow
title: Orchard
music: quest-orchard
ambience: quest-orchard
accent: "#ffb45a"
sun: "#b4803c"
shade: "#9484a4"
sky: {pattern: rays, top: "#3c2c78", bottom: "#f08a5c", haze: "#b0508c", shine: "#ffc878", stars: "#fff0a0", motion: rise}
floor: {colour: "#8cbc58"}
wall: {colour: "#3c8448", trim: "#ffb0c0"}
ground: {material: grass, colour: "#587c4c", trim: "#7c9440", water: "#3484c4", shore: "#d8c8a8", flooded: 0.16, mirror: 0.1}
scenery:
  - {kind: fruit-tree, colour: "#5c9c44", trim: "#f03c28", amount: 1.5}
  - {kind: bush, colour: "#4c8c48", amount: 0.4}
  - {kind: flowers, colour: "#fff0d0", trim: "#ffb04c", amount: 1.6}
  - {kind: grass, colour: "#94b450", amount: 2}
