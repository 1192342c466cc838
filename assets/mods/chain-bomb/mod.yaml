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
    look: {shape: dome, colour: "#30343c", icon: bolt}
    components: [Bomb]
  rubble:
    parent: wall
    glyph: R
    tooltip: A Wall that a bomb can clear.
    look: {colour: tan, icon: crack}
    components: [Rubble]
