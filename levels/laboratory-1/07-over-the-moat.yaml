format: 2
name: Over the Moat
mods: [jump-pad]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A Chromate that rolls onto a jump pad leaps over the next tile.
    x: 0.5
    y: 0.86
nudge: Walking onto a pad does nothing. Arrive rolling.
board: |
  .G . . .S A _ .s
  .  _ _ _  _ _ _
  A  _ _ _  _ _ _
  _  _ _ _  _ _ _
  .g _ _ _  _ _ _
solution: a1:c1 c1:b1 a1:a2
proved: true
