format: 2
replaces: quest-2/03-the-library-of-laws
name: The Library of Laws
theme: quest-observatory
camera:
  yaw: -14
  pitch: 52
  zoom: 1
nudge: The Librarian never leaves the middle, and passes a push along either aisle.
ideas: [crossroads, undisturbed]
chapter: The Back Stair
characters:
  reader:
    title: A Reader
    colour: '#c8c0a8'
    eyes: '#7a5a38'
    face: {glasses: '#30303c'}
    wears:
      - {shape: box, size: [0.5, 0.38, 0.09], at: [0, 0, 0.72], colour: '#8a2c38'}
      - {shape: box, size: [0.42, 0.32, 0.08], at: [0, 0, 0.81], colour: '#2c5a8a'}
cast: {b4: equal, c2: reader, c4: reader, d3: opposite, d4: librarian, e4: reader, g4: pippin}
props:
  - {prop: bookcase, at: [1.2, 1]}
  - {prop: bookcase, at: [2.8, 1]}
  - {prop: bookcase, at: [5.2, 1]}
  - {prop: bookcase, at: [6.8, 1]}
  - {prop: candle, at: d1, size: 0.9}
  - {prop: books, at: a3, size: 0.7}
  - {prop: books, at: g3, size: 0.7}
  - {prop: books, at: g5, size: 0.6}
  - {prop: candle, at: a5, size: 0.8}
  - {prop: orrery, at: [8.8, 4], size: 1.3}
  - {prop: books, at: [-0.4, 5], size: 1.5}
  - {prop: iris, at: [-0.4, 3.4], size: 1.1}
before:
  - librarian: Shh. I do not leave this desk. All enquiries go through me, across or down.
  - iris: How does one start a Pendulum?
  - librarian: It can be done by anyone who holds all three Laws.
  - iris (happy): Splendid. We'll take them out.
  - librarian (cross): They are out. They were borrowed long ago, and they are badly overdue.
after:
  - librarian: The First was last seen in a lake, the Second in a volcano, and the Third in a mirror.
  - librarian (cross): There will be a fine.
board: |
  #1 #1 #1  #1  #1  #1 #1
  #  .s .Ss .   .   .  #
  #  .  #   .S  #   .  #
  .s .S .Ss .Ss .Ss .  .G
  #  .  #   .   #   .  #
  #  .  .   .   .   .  #
solution: g4:f4 f4-d6 d6:d5 d5-f2 f2:e2 e2:f2 f2:e2
proved: true
