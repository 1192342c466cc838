format: 2
name: Iris Alone
theme: quest-moor
camera:
  yaw: 8
  pitch: 52
  zoom: 1
chapter: The Far Side
cast: {c5: iris, b5: opposite}
props:
  - {prop: moon, at: [9.4, 2.2], up: 1.6, size: 2}
  - {prop: star, at: l4, up: 2, size: 0.7}
  - {prop: star, at: [1, 1.2], up: 1.6, size: 0.6}
  - {prop: standing-stones, at: [11.4, 6.6], size: 1.2}
  - {prop: cairn, at: i5}
  - {prop: lantern, at: j3}
  - {prop: books, at: [7, 5.6], size: 1.2}
  - {prop: telescope, at: [0, 2.6], size: 1.3}
before:
  - Iris took the high road with Opposite, by the light of a thin moon.
  - iris: I calculate that I shall be perfectly all right on my own.
  - iris (sad): I have checked the working twice, and I cannot find the mistake.
after:
  - opposite (sad): I don't miss her at all.
  - iris (sad): No. Nor do I.
board: |
  _  _  _  ~F .  .  .  ~7 _ _ #
  _  ~F .  .  .  .x ~J _  _ _ _
  _  .  .  .  .  _  _  _  _ # _
  ~F .x .  .  ~J _  _  _  _ _ _
  .g .S .G .s _  _  _  _  # _ _
  ~L .x .  .  ~7 _  _  _  _ _ _
  _  .  .  .  .  _  _  _  _ _ _
  _  ~L .  .  .  .x ~7 _  _ _ #
  _  _  _  ~L .  .  .  ~J _ _ _
solution: c5:d5 d5:c5 c5-e4 e4:c4 a4:a5 a5-c8 c8:c7 c7-e6 e6:c6 a5:b5 b5:a5
proved: true
nudge: Opposite cannot be pushed straight home, so send him off the other way and let the curve of the moon bring him back.
ideas:
  - wrong-way
  - stop-on-a-slide
  - side-door
