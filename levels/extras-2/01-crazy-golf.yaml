format: 2
nudge: Your Shoots all go an even distance, so use the edge of the green to get out of step.
ideas:
  - odd-step
name: Crazy Golf
actions: [shoot]
theme: meadow
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: Shoot only. Over the humps and through the tunnels.
    x: 0.5
    y: 0.17
board: |
  F  . . .  <  .1 >  . . . 7
  .  . . .  .  _  .G . ~ . .x
  .  . # .  .x .x .x . # . .
  .x . ~ .g .  _  .  . . . .
  L  . . .  <  .1 >  . . . J
solution: g2:h2 j2:j4 j5:h5 f5:e5 c5:c4 c4:d4 e4:d4 b4:b3 b2:c2 d2:d3
proved: true
