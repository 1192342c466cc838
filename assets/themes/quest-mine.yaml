format: 1
parent: ember
title: Mass mine
music: quest-mine
ambience: quest-mine
floor: {colour: "#948688", glow: 0.5}
wall: {colour: "#4c3c44"}
ground: {flooded: 0.26}
scenery:
  - {kind: rock, colour: "#6c5a62", amount: 1.2}
  - {kind: crystal, colour: "#ffc040", trim: "#ff8030", glow: 0.6, amount: 0.6}
  - {kind: barrel, amount: 0.2}
  - {kind: lamp, colour: "#74502f", glow: 1, amount: 0.2}
  - {kind: pebbles, colour: "#5c484c", amount: 1.5}
