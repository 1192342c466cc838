format: 1
parent: meadow
title: Above the clouds
music: quest-sky
ambience: quest-sky
accent: "#ffd0a0"
sun: "#84705c"
shade: "#9898b8"
sky: {pattern: clouds, top: "#24388c", bottom: "#7c8cd8", haze: "#5c68c0", shine: "#e8c8e8", stars: "#ffffff", motion: none}
floor: {material: frost, colour: "#ecdce4", trim: "#ffffff"}
side: {material: strata, colour: "#8c7cc0", trim: "#d8c8f0", glow: 0.2}
wall: {material: frost, colour: "#b49ce0", trim: "#ffffff"}
wall_side: strata
edge: "#7c64b8"
ground: {material: none, colour: "#f0e8f8"}
scenery:
  - {kind: cloud, glow: 0.75, size: 1.6, amount: 3}
  - {kind: cloud, colour: "#ffd8e4", glow: 0.75, amount: 2}
