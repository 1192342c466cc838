format: 2
name: Crampons
theme: glacier
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  ~s ~ .G _  _  _ . ~  ~s
  ~  ~ .  ~  _  ~ . ~S ~
  ~  ~ .S ~S .s ~ . ~  ~
  .  . .  ~  _  ~ . .  .
  .  . .  _  _  _ . .  .
solution: c1-a3 a3:b3 b3-e3 e3:d3 d3-a5 a5:a4 a4-c3 c3:d3 e3-f2 f2:g2 g2-i4 i4:i3 i3:h3
proved: true
nudge: The middle Circle cannot be stopped on from this side, so cross it and come back.
ideas:
  - overshoot
  - stop-on-a-slide
  - wrong-way
