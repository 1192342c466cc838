format: 2
name: Spyglass
theme: quest-observatory
camera:
  yaw: -14
  pitch: 52
  zoom: 1
chapter: The Back Stair
cast: {k3: pippin, f3: equal, g3: opposite}
props:
  - {prop: telescope, at: [3, 0.6], size: 2.1}
  - {prop: tally, at: [7, 0.2], size: 1.4}
  - {prop: orrery, at: [2, 5.6], size: 1.4}
  - {prop: iris, at: [5.2, 0.3], size: 1.2}
  - {prop: lantern, at: h6}
  - {prop: candle, at: f6}
  - {prop: books, at: [11, 6.6], size: 1.2}
before:
  - They crept into the observatory for a look. The empty bit of sky was very empty indeed.
  - iris: Tally marks, all over the wall. Seventy-five of them.
  - pippin: One for each year. What is he counting?
after:
  - iris (startled): There's something under the marks, in small neat letters.
  - SHE SAID TO WAIT HERE.
board: |
  _ _ _ _ _   _  _  _ F .  .  7
  _ _ _ _ F   .  ~  ~ . .s .  .
  . . ~ ~ .|e .S .S . . .  .G .
  _ _ _ _ L   .  ~  ~ . .s .  .
  _ _ _ _ _   _  _  _ L .  .  J
  _ _ _ _ _   #  _  # _ _  _  _
  _ _ _ _ #   _  _  _ # _  _  _
solution: k3-b3 b3:e3 e3:d3 a3:d3 e3-j1 j1:j2 j2-k5 k5:i5 i4:e4
proved: true
nudge: The twins are stuck in the tube, but a knock on the eyepiece gets through to them, the farther one first.
ideas:
  - through-the-fence
  - cradle
