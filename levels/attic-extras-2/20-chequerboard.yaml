format: 2
nudge: A Chromate can come to rest on a Slide, and a start from there goes an odd distance.
ideas:
  - stop-on-a-slide
name: Chequerboard
actions: [shoot]
theme: quantum
camera:
  yaw: 45
  pitch: 50
  zoom: 1
messages:
  - text: Shoot only, and every other tile is free.
    x: 0.5
    y: 0.17
board: |
  .  ~ .  ~  .  ~s
  ~  . ~S .  ~  .
  #  ~ .  ~  .  ~
  ~  . ~  .  ~  #
  .  ~ .  ~S .G ~
  ~s . ~  .  ~  .
solution: e5:f5 f5:e5 e5:f5 f5:e5 c5:c4 c3:b3 b3:b4 b4:b3 b1:a1 a1:b1 b1:c1 d1:d3 d6:c6
proved: true
