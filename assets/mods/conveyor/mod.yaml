format: 1
title: Conveyor belt
description: A belt that carries off whatever comes to rest on it.

components:
  Conveyor:
    when_tick:
      # Waiting for a clear way keeps a queue from jostling for ever.
      - if: {occupied: true, rolling: false, clear: forward}
        then:
          - roll: forward

pieces:
  conveyor:
    parent: floor
    glyph: K
    title: Conveyor belt
    tooltip: Carries a resting Chromate on to the next tile. A rolling one crosses it like a Floor.
    look: {shape: belt, colour: "#e0a030", icon: chevrons}
    components: {Conveyor: {}}
