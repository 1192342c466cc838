format: 1
title: Pit
description: A hole that swallows one Chromate, and can then be crossed.

components:
  Pit:
    when_entering:
      - if: travelling
        then: block
    when_entered:
      - remove: chromate
      - become: filled-pit
      - sound: fall

pieces:
  pit:
    parent: floor
    glyph: U
    tooltip: Swallows the first Chromate that rolls in, which fills it. No path or red line crosses it.
    look: {shape: pit}
    components: {Pit: {}}
  filled-pit:
    parent: floor
    glyph: u
    tooltip: As good as a Floor.
    look: {colour: "#7d8591", icon: dot}
