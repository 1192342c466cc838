format: 1
parent: quantum
title: Mirror palace
music: quest-mirrors
ambience: quest-mirrors
accent: "#9cecff"
sky: {pattern: aurora, top: "#1c1448", bottom: "#403080", haze: "#5c3c9c", shine: "#7cd8f0", motion: rise}
floor: {material: panel, colour: "#b0a4d0", trim: "#f4e0a0", glow: 0.3}
side: {material: panel, colour: "#64549c", trim: "#f4c860", glow: 0.6}
wall: {material: frost, colour: "#84b8e0", trim: "#ffffff", glow: 0.7}
wall_form: crystal
edge: "#f0cc70"
ground: {material: lines, colour: "#342868", trim: "#40307c", water: "#3c4c9c", shore: "#b89c58", flooded: 0.35, mirror: 0.45, glow: 0.3}
scenery:
  - {kind: pillar, colour: "#c8c0ec", trim: "#f0cc70", amount: 0.5}
  - {kind: crystal, colour: "#a8e4ff", trim: "#f0d8ff", glow: 0.4, amount: 0.6}
