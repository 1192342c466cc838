format: 1
title: Meadow
music: meadow
ambience: meadow
accent: "#ffd95a"
sun: "#7d7255"
shade: "#8d9aa6"
sky: {pattern: clouds, top: "#2b76c9", bottom: "#8ecbe8", haze: "#69b1e6", shine: "#f6fbff", stars: "#fffbd8", motion: drift}
floor: {material: turf, colour: "#7ab548", trim: "#fffbe8"}
side: {material: soil, colour: "#a9764a", trim: "#a9764a"}
wall: {material: leaves, colour: "#35803f", trim: "#ff8fa8"}
wall_side: leaves
wall_form: round
edge: "#e2d6b8"
ground: {material: grass, colour: "#3f8048", trim: "#5a9644", water: "#1f8fb4", shore: "#d9cc96", flooded: 0.3, mirror: 0.45}
scenery:
  - {kind: tree, colour: "#58a844", amount: 1.3}
  - {kind: pine, colour: "#2c7a52", amount: 0.4}
  - {kind: bush, colour: "#4c9c48", amount: 0.6}
  - {kind: rock, colour: "#9aa0a4", amount: 0.3}
  - {kind: flowers, colour: "#fff6e0", trim: "#ff9ab8", amount: 1.6}
  - {kind: grass, colour: "#7cbc50", amount: 2}
