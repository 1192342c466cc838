format: 1
title: Gold-only tile
description: A Floor for Gold Chromates, and a Wall for all others.

components:
  GoldOnly:
    when_entering:
      - if: {not: {colour: gold}}
        then: block

pieces:
  gold-only:
    parent: floor
    glyph: Y
    title: Gold-only tile
    tooltip: Only a Gold Chromate may enter.
    look: {colour: "#d9a521", icon: key}
    components: {GoldOnly: {}}
