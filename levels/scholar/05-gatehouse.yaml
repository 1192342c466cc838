format: 2
name: Gatehouse
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  # . .1   .1  .G1 .1  .1   . #
  . . ~F1  .1  .1  .S1 ~71  . .
  . < .1|e .S1 .s1 .1  .1|w > .
  . . #1   _   _   _   #1   . .
  . . _    _   _   _   _    . .
solution: e1-d2 d2:e2 e2-b3 a3:c3 c3-d3 d3:e3 e3-h3 h3:g3
proved: true
nudge: Send it over its Circle, and use the spare one to hold you where you can tap it back.
ideas:
  - overshoot
  - hold-on-a-ramp
  - through-the-fence
