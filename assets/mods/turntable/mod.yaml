format: 1
title: Turntable
description: A Corner that the player turns, as an Action of its own.

actions:
  turn:
    tooltip: Turn an empty turntable a quarter clockwise.
    key: T
    pick: Turntable
    if: {not: occupied}
    do:
      - rotate: clockwise
      - sound: click

components:
  Turntable: {}

pieces:
  turntable:
    parent: corner
    glyph: T
    tooltip: A Corner that you can turn while nothing is on it.
    look:
      shape: floor
      colour: darkorange
      model:
        - {shape: ring, size: [0.98, 0.06], colour: gold, glow: 0.4}
        - {shape: cylinder, size: [0.22, 0.42], at: [-0.36, -0.36, 0], colour: gold}
    components: [Turntable]

generate:
  pieces: {turntable: 1-3}
