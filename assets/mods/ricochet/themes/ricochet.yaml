format: 1
parent: quantum
title: Test Floor
accent: "#35e0d0"
sky: {pattern: web, top: "#040d16", bottom: "#0b2733", haze: "#0c2a3c", shine: "#14707c", stars: "#9ff5ee", motion: rise}
floor: {material: panel, colour: "#4f7488", trim: "#7fb6c4", glow: 0.2}
side: {material: panel, colour: "#243c4c", trim: "#35e0d0", glow: 1}
wall: {material: grid, colour: "#1d2c3c", trim: "#ff9a2a", glow: 1}
wall_side: grid
fence: "#ff8a1f"
