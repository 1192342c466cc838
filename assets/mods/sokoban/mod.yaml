format: 1
title: Sokoban
description: A keeper pushes boxes, one at a time, until every target holds one.

actions:
  step:
    tooltip: Walk one tile, pushing a box if there is room behind it.
    text: "{direction}"
    pick: direction
    do:
      each:
        gold-chromate:
          step: {towards: onward, pushes: silver-chromate}

win:
  every: {silver-circle: {has: silver-chromate}}

looks:
  gold-chromate:
    title: Keeper
    tooltip: Steps one tile at a time, and pushes one box.
    colour: royalblue
    motion: walk
    model:
      - {shape: ball, size: [0.22, 0.34, 0.14], at: [0.14, 0.08, 0], pair: true, colour: "#4a2f22"}
      - {shape: ball, size: [0.6, 0.5, 0.5], at: 0.05}
      - {shape: ball, size: 0.19, at: [0.32, 0.16, 0.24], pair: true, colour: peachpuff}
      - {shape: ball, size: 0.54, at: [0, 0.03, 0.42], colour: peachpuff}
      - {shape: ball, size: [0.08, 0.12], at: [0.1, 0.255, 0.7], pair: true, colour: "#221a22"}
      - {shape: ball, size: 0.1, at: [0, 0.3, 0.62], colour: lightsalmon}
      - {shape: dome, size: [0.56, 0.27], at: [0, -0.07, 0.63], tilt: -32, colour: gold}
  silver-chromate:
    title: Box
    tooltip: The keeper can push it, but not pull it.
    colour: "#e8a552"
    colour_in_circle: mediumseagreen
    motion: slide
    model:
      - {shape: box, size: [0.72, 0.54]}
      - {shape: box, size: [0.11, 0.78, 0.6], at: [0.335, 0, 0], pair: true, colour: dark}
      - {shape: box, size: [0.86, 0.12, 0.05], at: 0.52, turn: 45, pair: true, colour: light}
  silver-circle: {title: Target, tooltip: Wants a box., colour: springgreen, icon: cross}

generate:
  pieces: {gold-chromate: 1, silver-chromate: 2-4, silver-circle: silver-chromate, wall: 2-12}
  size: 4-6
  border: wall
  difficulties: {novice: 10-18, student: 18-32, scholar: 30-48, master: 45-80}
