format: 1
parent: quantum
title: Observatory
music: quest-observatory
ambience: quest-observatory
accent: "#ffcf70"
sun: "#8c7858"
shade: "#888cac"
floor: {material: flagstone, colour: "#b4a490", trim: "#74604c", glow: 0}
side: {material: brick, colour: "#54486c", trim: "#54486c", glow: 0}
wall: {material: panel, colour: "#38447c", trim: "#ffcf70", glow: 0.7}
wall_side: brick
edge: "#d8b068"
ground: {material: boards, colour: "#4c3438", trim: "#5c4040", shore: "#2c1c24", flooded: 0}
scenery:
  - {kind: lamp, colour: "#6c5438", glow: 1, amount: 0.12}
  - {kind: pillar, colour: "#7c78a0", trim: "#d8b068", amount: 0.12}
  - model:
      - {shape: box, size: [0.45, 0.32, 0.1], colour: "#a03c3c"}
      - {shape: box, size: [0.4, 0.3, 0.09], at: 0.1, turn: 20, colour: "#3c6ca0"}
      - {shape: box, size: [0.34, 0.26, 0.07], at: 0.19, turn: -15, colour: "#d0b070"}
    amount: 0.3
