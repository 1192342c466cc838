format: 1
parent: temple
title: Desert
music: quest-desert
ambience: quest-desert
accent: "#ffc860"
sun: "#94744c"
shade: "#8c84a4"
sky: {pattern: rays, top: "#201c54", bottom: "#c8684c", haze: "#6c3878", shine: "#f7b267"}
floor: {colour: "#dcb878", trim: "#b88c54"}
ground: {material: sand, colour: "#a47850", trim: "#bc9058", flooded: 0.04}
scenery:
  - {kind: cactus, amount: 0.5}
  - {kind: palm, amount: 0.2}
  - {kind: rock, colour: "#b0805c", amount: 0.3}
  - {kind: grass, colour: "#c0b060", amount: 0.6}
  - {kind: pebbles, colour: "#e0bc84", amount: 0.8}
