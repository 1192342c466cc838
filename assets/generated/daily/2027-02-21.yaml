format: 2
name: Winford's Frozen Butterfly
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide, step-aside]
board: |
  .  .  ~g #  _  #  ~ .  .
  .  .  ~  .G #  .  ~ .  .
  .  .  ~  .  .s .S ~ .  .
  .  .S ~  .  #  .  ~ .S .
  .s .  ~  #  _  #  ~ .  .s
solution: d2:d3 d4:c4 c4-a3 a3:c3 e3-f4 f4:g4 g4-i3 i3:h3 h3-i2 i2:i3 i3:g3 f3-a2 a2:a3 a3:b3 b3-c1
proved: true
