format: 1
title: Numbered sequence
description: Pads on which Chromates must come to rest in order.

variables:
  next: {default: 1, min: 1, max: 10, show: Next}

win:
  every: {Numbered: done}

components:
  Numbered:
    fields:
      number: {default: 1, min: 1, max: 9}
      done: false
    when_rested:
      - if: number == next
        then:
          - set: {done: true}
          - add: {next: 1}
          - sound: chime

pieces:
  numbered-pad:
    parent: floor
    glyph: N
    tooltip: Bring a Chromate to rest on each of these, from 1 upwards.
    look:
      shape: pad
      colour: teal
      label: number
      states:
        - {when: {done: true}, colour: gold, label: none, icon: star}
    components: [Numbered]

generate:
  actions: [shoot]   # with Moves, the Gold Chromate would just walk from pad to pad
  pieces: {gold-chromate: 1, silver-chromate: 1-2, numbered-pad: 3-5, wall: 0-4}
  vary: {number: numbered}
