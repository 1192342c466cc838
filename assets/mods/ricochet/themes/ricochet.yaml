format: 1
parent: quantum
title: Test Floor
music: laboratory
ambience: laboratory
accent: "#35e0d0"
sky: {pattern: web, top: "#040d16", bottom: "#0b2733", haze: "#0c2a3c", shine: "#14707c", stars: "#9ff5ee", motion: rise}
floor: {material: panel, colour: "#4f7488", trim: "#7fb6c4", glow: 0.2}
side: {material: panel, colour: "#243c4c", trim: "#35e0d0", glow: 1}
wall: {material: grid, colour: "#1d2c3c", trim: "#ff9a2a", glow: 1}
wall_side: grid
piece: "#4fd6ff"
edge: "#9fc4d0"
ground: {material: lines, colour: "#14262f", trim: "#1a323c", water: "#06141c", shore: "#22909a", flooded: 0.2, glow: 0.4}
scenery:
  - {kind: tower, colour: "#2a4658", trim: "#35e0d0", glow: 1}
  - {kind: lamp, colour: "#48687c", trim: "#ffb050", glow: 1, amount: 0.6}
