format: 1
title: Temple
music: temple
ambience: temple
accent: "#4fe0c8"
sun: "#7f7158"
shade: "#9a8fa0"
sky: {pattern: rays, top: "#35245e", bottom: "#c2604a", haze: "#7c3c6e", shine: "#f7b267", stars: "#ffe9b8", motion: drift}
floor: {material: flagstone, colour: "#c8a872", trim: "#9c7a50"}
side: {material: brick, colour: "#9a6844", trim: "#9a6844"}
wall: {material: flagstone, colour: "#bd6544", trim: "#4fe0c8", glow: 0.8}
wall_side: brick
wall_form: stepped
edge: "#f4e6c8"
ground: {material: sand, colour: "#94603f", trim: "#a8744a", water: "#1c8c98", shore: "#e2c48c", flooded: 0.2, mirror: 0.35}
scenery:
  - {kind: pillar, colour: "#e6d0a8", amount: 0.8}
  - {kind: palm, colour: "#4e9648", amount: 0.9}
  - {kind: obelisk, colour: "#c88a60", trim: "#ffd870", amount: 0.25}
  - {kind: rock, colour: "#b0805c", amount: 0.4}
  - {kind: grass, colour: "#a8a850"}
  - {kind: pebbles, colour: "#d0ac7c"}
