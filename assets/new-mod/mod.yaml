# yaml-language-server: $schema=.schemas/mod.json
format: 1
description: A tile that gives a rolling Chromate a push.

components:
  Spring:
    fields: {push: 6}          # in half units: 2 is one more Floor tile
    when_entered:
      - if: rolling
        then:
          - add_momentum: push
          - sound: boost

pieces:
  spring:
    parent: floor              # everything that a Floor is, and one component more
    glyph: Z                   # in a level: Z, or Z(push=8)
    tooltip: Gives a rolling Chromate a push.
    look: {colour: seagreen, icon: bolt}
    components: {Spring: {}}
