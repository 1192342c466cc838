format: 1
parent: temple
title: Warehouse
music: warehouse
ambience: warehouse
accent: "#ffc21f"
sun: "#7d7462"
shade: "#9895a2"
sky: {pattern: rays, top: "#171c2e", bottom: "#4a3a3c", haze: "#2b2c44", shine: "#8a6a4a", stars: "#ffe2b0", motion: drift}
floor: {material: flagstone, colour: "#8b96a3", trim: "#69737f"}
side: {material: brick, colour: "#6b5a56", trim: "#6b5a56"}
wall: {material: flagstone, colour: "#a8503c", trim: "#7c382a", glow: 0}
wall_form: block
piece: "#4fd6ff"
edge: "#c8b48c"
ground: {material: boards, colour: "#5a4234", trim: "#684c38", flooded: 0}
scenery:
  - {kind: barrel, colour: "#96683c", trim: "#4a4c58", amount: 1.2}
  - {kind: lamp, colour: "#3c3e4a", trim: "#ffdc90", glow: 1, amount: 0.3}
