format: 2
nudge: The last Circle need only be filled at the moment of a strike, before anything rolls off.
ideas:
  - instant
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
  _ _  _   #  _  _  _
  _ ~F ~Ss ~s ~s ~7 _
  _ .  #   _  #  .  _
  ~ .  .   .  .  .  ~
  _ .S #   .  #  .S _
  _ ~L .   .G .  ~J _
solution: d6:e6 f6:c6 b6:f6 f5-b3 b3:b4 b4-b3 b3:b6 b6:f6
proved: true
