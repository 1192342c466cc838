# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/14-iris-alone
name: Iris Alone
theme: quest-moor
camera:
  yaw: 8
  pitch: 52
  zoom: 1
nudge: Opposite can stop only by leaning on you, and it does not matter what would happen a moment later.
ideas: [instant, u-turn]
chapter: The Far Side
cast: {d4: iris, c5: opposite}
props:
  - {prop: moon, at: [7.8, 1.6], up: 1.6, size: 2}
  - {prop: star, at: [8.8, 4], up: 2, size: 0.7}
  - {prop: star, at: [0.4, 0.8], up: 1.6, size: 0.6}
  - {prop: standing-stones, at: [8.2, 6.2], size: 1.2}
  - {prop: lantern, at: a1}
  - {prop: books, at: [-0.4, 6.4], size: 1.2}
  - {prop: telescope, at: [-0.6, 3.4], size: 1.3}
before:
  - Iris took the high road with Opposite, by the light of a thin moon.
  - iris: I calculate that I shall be perfectly all right on my own. Nobody need lean on anybody.
  - iris (sad): I have checked the working twice, and I cannot find the mistake.
after:
  - Opposite went all the way round the moor, and for just an instant he leaned on her.
  - opposite (sad): I don't miss her at all.
  - iris (sad): No. Nor do I.
board: |
  #  ~F ~  ~   ~ ~7
  ~F ~J _  _   _ ~
  ~  _  .  _   _ ~
  ~L ~  ~s .Gg . ~J
  .  .  .S ~   . _
  .  .  .  _   . _
  _  .  .  .   . _
solution: d4-a5 a5:b5 b5-e7 e7:e6 e6-c4 c4:d4
proved: true
