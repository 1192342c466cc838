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
    look: {shape: pad, colour: limegreen, icon: triangle}
    components: [Jump]
