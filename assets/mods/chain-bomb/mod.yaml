format: 1
title: Chain bomb
description: A bomb that clears its four neighbours, and sets off the bombs among them.

components:
  Rubble: {}
  Bomb:
    when_bumped: {fire: explode}
    behaviours:
      explode:
        - become: floor
        - sound: crumble
        - beside:
            around:
              - remove: chromate
              - if: Rubble
                then: {become: floor}
              - fire: explode

pieces:
  bomb:
    parent: wall
    glyph: B
    tooltip: Explodes when bumped. It takes the Chromates and rubble beside it, and sets off other bombs.
    look:
      colour: "#33343f"
      model:
        - {shape: ball, size: 0.72}
        - {shape: ring, size: [0.76, 0.08], at: 0.34, colour: orangered, glow: 0.7}
        - {shape: cylinder, size: [0.2, 0.14], at: 0.68, colour: silver}
        - {shape: ball, size: 0.15, at: [0.03, 0, 0.81], colour: gold, glow: 1}
    components: [Bomb]
  rubble:
    parent: wall
    glyph: R
    tooltip: A Wall that a bomb can clear.
    look: {colour: tan, icon: crack}
    components: [Rubble]

generate:
  pieces: {bomb: 2-4, rubble: 1-4}
  require: [bomb, rubble]
