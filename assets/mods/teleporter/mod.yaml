format: 1
title: Teleporters
description: Pads that send a Chromate to their twin, still rolling.

components:
  Teleporter:
    when_entering:
      # A pad whose twin is taken is shut, so that nothing rolls across one unsent.
      - if: {linked: occupied}
        then: block
    when_leaving:
      # A path may start or end on a pad, but not cross it.
      - if: {travelling: true, occupied: false}
        then: block
    when_entered:
      - teleport: linked

pieces:
  teleporter:
    parent: floor
    glyph: T
    tooltip: Sends whatever enters to the pad with the same link. It is shut while that pad is taken.
    look: {shape: ring, colour: "#b45cff", icon: spiral}
    components: {Teleporter: {}}
