format: 1
title: Relay
description: Every key of the first mod format.
game: chromentum
requires: [booster]
components:
  Relay:
    fields:
      uses: {default: 1, min: 0, max: 3}
      lit: false
      way: [forward, back]
    fires_on_paths: true
    when_entering:
      - if: {field: {uses: 0}}
        then: block
    when_entered:
      - if: {rolling: true, momentum: {at_most: 2}}
        then: [{roll: {heading: way, momentum: 4}}, {add: {uses: -1}}, signal]
        else: {toggle: lit}
pieces:
  relay:
    parent: booster
    without: [Booster]
    glyph: Z
    title: Relay
    tooltip: Sends a slow Chromate on.
    look:
      shape: pad
      colour: "#20b2aa"
      icon: arrow
      states:
        - {when: {uses: 0}, colour: grey}
    components: {Relay: {}, Friction: {cost: 1}}
