format: 1
title: Jump pad
description: A pad from which a rolling Chromate leaps over whatever lies ahead.

components:
  Jump:
    fields:
      span: {default: 1, min: 1, max: 4}   # the tiles that are leapt over
    when_entered:
      - if: rolling
        then:
          - teleport: {towards: onward, distance: span + 1}
          - sound: boost

pieces:
  jump-pad:
    parent: floor
    glyph: A
    tooltip: A rolling Chromate leaps from here, if it has a free tile to land on.
    look:
      colour: limegreen
      label: span
      model:
        - {shape: ring, size: [0.88, 0.09], colour: gainsboro}
        - {shape: dome, size: [0.74, 0.1], glow: 0.3}
    components: [Jump]

generate:
  vary: {span: 1-2}
