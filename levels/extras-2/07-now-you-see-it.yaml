format: 1
name: Now You See It
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Three silvers, three Circles and one Instant.
    x: 0.5
    y: 0.17
board: |
  _ _  _  #  _  _  _
  _ ~F .  .  .  ~7 _
  _ .S #  .S #  .S _
  ~ .  .  .  .  .  ~
  _ .  #  .G #  .  _
  _ ~L .s .s .s ~J _
solution: d5:d4 d4-f6 f6:b6 b4-e2 e2:d2 d2:e2 e2:b2 b2:e2 e2:d2 c2:f2
proved: true
