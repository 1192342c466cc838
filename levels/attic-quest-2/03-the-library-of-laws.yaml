format: 2
name: The Library of Laws
theme: quest-observatory
camera:
  yaw: -14
  pitch: 52
  zoom: 1
chapter: The Back Stair
cast: {e6: pippin, d3: equal, f3: opposite}
props:
  - {prop: bookcase, at: [1.5, 1]}
  - {prop: bookcase, at: [3.1, 1]}
  - {prop: bookcase, at: [6.9, 1]}
  - {prop: bookcase, at: [8.5, 1]}
  - {prop: librarian, at: e1, size: 1.1}
  - {prop: books, at: [2, 3.2], size: 0.7}
  - {prop: books, at: [8, 3.2], size: 0.7}
  - {prop: books, at: h5, size: 0.6}
  - {prop: candle, at: b5, size: 0.8}
  - {prop: orrery, at: [10.8, 4], size: 1.3}
  - {prop: books, at: [-0.4, 5], size: 1.5}
  - {prop: iris, at: [-0.4, 3.4], size: 1.1}
before:
  - librarian: Shh. The Pendulum can be started again by anyone who holds all three Laws.
  - iris (happy): Splendid. We'll take them out.
  - librarian (cross): They are out. They were borrowed long ago, and they are badly overdue.
after:
  - librarian: The First was last seen in a lake, the Second in a volcano, and the Third in a mirror.
  - librarian (cross): There will be a fine.
board: |
  #1 #1 #1 #1 #1 #1 #1 #1 #1
  F  .  .s .  .x .  .s .  7
  .  #  #  .S #  .S #  #  .
  .  .  .  .  .x .  .  .  .
  .  #  #  .  #  .  #  #  .
  L  .  .  .  .G .  .  .  J
solution: e6-f6 f6:f4 f4-d6 d6:d4 d4-a2 a2:c2 c2:d2 d2-i6 i6:i2
proved: true
