format: 1
title: Glacier
music: glacier
ambience: glacier
accent: "#7df5d8"
sun: "#67645c"
shade: "#90a3c0"
sky: {pattern: aurora, top: "#03101f", bottom: "#0d3550", haze: "#143c66", shine: "#2fd6a4", stars: "#ffffff", motion: fall}
floor: {material: frost, colour: "#b4cce6", trim: "#ffffff"}
side: {material: strata, colour: "#35609c", trim: "#7fc0e8", glow: 0.2}
wall: {material: frost, colour: "#6f8fe0", trim: "#e2f6ff", glow: 0.4}
wall_side: strata
wall_form: crystal
edge: "#3c8c9c"
ground: {material: snow, colour: "#7490bc", trim: "#88a4cc", water: "#14608c", shore: "#bfeaff", flooded: 0.4, mirror: 0.2}
scenery:
  - {kind: pine, colour: "#1f5e62", trim: "#eaf4ff", amount: 1.6}
  - {kind: crystal, colour: "#8fdcff", trim: "#d8f4ff", glow: 0.2, amount: 0.5}
  - {kind: rock, colour: "#5a6c94", amount: 0.5}
  - {kind: pebbles, colour: "#dceaff"}
