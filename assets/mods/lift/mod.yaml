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
    look:
      shape: pad
      colour: steelblue
      label: "↑{height}"
      states: [{when: {up: true}, colour: darkorange, label: "↓{height}"}]
      model:
        - {shape: cylinder, size: [0.1, 0.2], at: [0.42, 0.42, 0], pair: true, colour: gold, glow: 0.5}
        - {shape: cylinder, size: [0.1, 0.2], at: [0.42, -0.42, 0], pair: true, colour: gold, glow: 0.5}
    components: [Lift]

generate:
  pieces: {lift: 1-2}
  elevation: true
