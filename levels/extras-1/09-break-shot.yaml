format: 2
nudge: 'Use the cushions: a ball that goes past its pocket can be knocked back from the other side.'
ideas:
  - overshoot
  - side-door
name: Break Shot
actions: [shoot]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Shoot only. Plan where the cue ball will stop.
    x: 0.5
    y: 0.17
board: |
  _ # #  # _  # #  # _
  # F .S . .  . .S 7 #
  # . .  . .G . .  . #
  # . .  . .S . .  . #
  # L .s . .s . .s J #
  _ # #  # _  # #  # _
solution: e3:e2 e2:f2 f2:d2 d2:f2 g2:c2 b2:h2 h2:b2 b5:b2 e2:e3
proved: true
