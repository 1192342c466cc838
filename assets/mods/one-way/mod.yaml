format: 1
title: One-way tile
description: A Floor that nothing crosses against its arrow.

components:
  OneWay:
    when_entering:
      - if: {heading: back}
        then: block
    when_leaving:
      - if: {heading: back}
        then: block

pieces:
  one-way:
    parent: floor
    glyph: O
    title: One-way tile
    tooltip: Nothing enters or leaves against the arrow. A strike still passes.
    look: {colour: "#3f8fd6", icon: arrow}
    components: {OneWay: {}}
