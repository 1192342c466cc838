format: 1
parent: glacier
title: Peaks
music: quest-peaks
ambience: quest-peaks
sun: "#7c7464"
sky: {pattern: clouds, top: "#4468ac", bottom: "#b8cce8", haze: "#88a4d4", shine: "#ffffff", motion: fall}
wall: {colour: "#66769c", trim: "#ffffff", glow: 0.1}
ground: {material: snow, colour: "#8098c0", trim: "#a0b4d8", flooded: 0}
scenery:
  - {kind: pine, colour: "#28585c", trim: "#f4faff", amount: 1.1}
  - {kind: rock, colour: "#5a688c", size: 1.5, amount: 0.8}
  - {kind: pebbles, colour: "#eef4ff"}
