format: 1
parent: meadow
title: Open sea
music: quest-sea
ambience: quest-sea
accent: "#ffe08a"
sky: {pattern: clouds, top: "#1c64b4", bottom: "#6cc0e4", haze: "#4ca0dc", shine: "#f6fbff"}
floor: {material: flagstone, colour: "#d8bc80", trim: "#b8945c"}
side: {material: strata, colour: "#8c6c50", trim: "#c0a070", glow: 0}
wall: {material: plain, colour: "#7c8498", trim: "#f4f0e0"}
wall_side: strata
wall_form: round
edge: "#fff8e8"
ground: {material: sand, colour: "#c8ac74", trim: "#d8c088", water: "#0c5090", shore: "#8ce0e0", flooded: 1, mirror: 0.3}
scenery: []
