format: 1
parent: meadow
title: Riverside
music: quest-river
ambience: quest-river
floor: {colour: "#8cc054"}
ground: {material: grass, colour: "#3c7c4c", trim: "#5c9448", water: "#2494b4", shore: "#d4cc9c", flooded: 0.45, mirror: 0.35}
scenery:
  - {kind: tree, colour: "#54a448", amount: 1.1}
  - {kind: reeds, amount: 1.6}
  - {kind: mushroom, amount: 0.3}
  - {kind: rock, colour: "#9aa0a4", amount: 0.3}
  - {kind: flowers, colour: "#fff6e0", trim: "#88b4ff", amount: 1.2}
  - {kind: grass, colour: "#7cbc50", amount: 1.5}
