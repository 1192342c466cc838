format: 2
name: Tea Time
theme: quest-orchard
chapter: The Garden
characters:
  aunt-ada:
    title: Aunt Ada
    colour: '#ffc840'
    eyes: '#008080'
    face: {lashes: '#000000', glasses: '#800000'}
    wears:
      - {shape: cone, size: [0.4, 0.4, 0.4], at: [0, 0, 0.65], colour: '#008080'}
      - {shape: ball, size: [0.1, 0.1, 0.1], at: [0.3, 0, 0.6], colour: light, pair: true}
models:
  teapot:
    colour: '#ffffff'
    parts:
      - {shape: ball, size: [1.2, 1.2, 0.9]}
      - {shape: cone, size: [0.2, 0.2, 0.6], at: [0.6, 0, 0.4], lean: 50}
cast: {a2: aunt-ada, c2: equal}
props:
  - {prop: teapot, at: [2, -1.5], turn: 20, size: 1.5, colour: '#ffc0cb', mirrored: true}
  - {prop: apple, at: d1, up: 0.1, recline: 10}
  - {prop: troll, at: g2}
before:
  - 'Four o''clock: time for tea.'
  - aunt-ada (cross): Who has moved the cup?
after:
  - equal: Found it.
board: |
  _  _ _  #  _
  .G . .S .s .
  _  _ _  _  _
