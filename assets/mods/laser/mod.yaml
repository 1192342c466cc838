format: 1
title: Laser and mirrors
description: A laser that fires after each Action, mirrors that turn its beam, and a crystal that it shatters.

components:
  Laser:
    when_action_ends:
      - beam: {forward: &hit [{fire: lit}, {remove: chromate}]}
  Mirror:
    behaviours:
      lit:
        - if: {heading: [forward, back]}
          then: {beam: {clockwise: *hit}}
          else: {beam: {anticlockwise: *hit}}
    when_bumped:
      - rotate: clockwise
      - sound: click
  Crystal:
    behaviours:
      lit: [{become: floor}, {sound: crumble}]

pieces:
  laser:
    parent: wall
    glyph: Z
    tooltip: Fires after each Action, and destroys the first Chromate in its beam.
    look:
      colour: crimson
      beam: forward
      model:
        - {shape: cylinder, size: [0.8, 0.12], colour: slategray}
        - {shape: ball, size: 0.56, at: 0.04}
        - {shape: cylinder, size: [0.22, 0.4], at: [0, 0.26, 0.19], tilt: 90, colour: gainsboro}
    components: [Laser]
  mirror:
    parent: wall
    glyph: M
    tooltip: Turns a beam through a right angle. Bump it to turn it.
    look:
      colour: lightcyan
      reflects: right
      model:
        - {shape: cylinder, size: [0.8, 0.1], colour: slategray}
        - {shape: box, size: [0.08, 0.84, 0.46], at: 0.1, turn: 45, glow: 0.5}
        - {shape: box, size: [0.12, 0.9, 0.06], at: 0.54, turn: 45, colour: goldenrod}
    components: [Mirror]
  crystal:
    parent: wall
    glyph: X
    tooltip: A Wall that a beam shatters.
    look:
      colour: mediumturquoise
      model:
        - {shape: pyramid, size: [0.54, 0.9], turn: 30, glow: 0.25}
        - {shape: pyramid, size: [0.3, 0.55], at: [0.24, -0.14, 0], lean: 18, turn: 25, pair: true, colour: light}
    components: [Crystal]

generate:
  pieces: {laser: 1, mirror: 1-2, crystal: 1-2}
  require: [laser, mirror]
