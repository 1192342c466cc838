format: 1
title: Lift
description: A platform that carries a resting Chromate up, or back down.

components:
  Lift:
    fields:
      height: {default: 1, min: 1, max: 4}
      up: false
    when_rested:
      - toggle: up
      - if: up
        then: {raise: height}
        else: {lower: height}
      - sound: gate

pieces:
  lift:
    parent: floor
    glyph: E
    tooltip: Rises when a Chromate comes to rest on it, and sinks the next time.
    look: {shape: pad, colour: steelblue, icon: triangle}
    components: [Lift]
