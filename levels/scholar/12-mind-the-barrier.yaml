format: 2
name: Mind the Barrier
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  F1   .1   .1  .1 .1  .s1  7s1  _
  .1 .1|s .1|s .S1 .1 .S1 .1|s .1|s .1
  v  v    v    .   .  .   v    v    v
  .  .    .|n  .   .G .   .|n  .    .
  _  .    .    .   .  .   .    .    _
solution: e4-b2 b2:c2 c2-b2 b2:d2 d2-h5 h5:h3 h4-a2 a2:d2 d2-h4 h4:h3
proved: true
nudge: Both must stand below the same Corner in turn, to be struck from outside.
ideas:
  - reload
  - through-the-fence
