format: 2
nudge: Someone has to roll through to the outside, because the prisoners can only be knocked in from there.
ideas:
  - through-the-fence
name: Jailbreak
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  .  _    _    .  _
  .G .  .    .    .  .G
  .  .  .    .    .  .
  .s .x .S|s .S|s .x .
  _  .  .    .    .  _
  _  _  .    .    _  _
solution: a2-b1 b1:b3 f2-f3 b5-c6 c6:c5 c5-d6 d6:d5 f3:e3 e3-b1 b1:b2 b2-d4 d4:c4
proved: true
