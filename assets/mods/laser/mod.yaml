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
    look: {colour: firebrick, icon: arrow}
    components: [Laser]
  mirror:
    parent: wall
    glyph: M
    tooltip: Turns a beam through a right angle. Bump it to turn it.
    look: {colour: silver, icon: turn}
    components: [Mirror]
  crystal:
    parent: wall
    glyph: X
    tooltip: A Wall that a beam shatters.
    look: {shape: dome, colour: aquamarine, icon: crack}
    components: [Crystal]
