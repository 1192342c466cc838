format: 2
name: Countdown
actions: [shoot]
mods: [sequence]
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A pad counts only in its turn, and a strike is a way to stop short.
board: |
  . .           .  .           .
  N N(number=2) .S N(number=3) .G
  . .           .  .           .
solution: e2:d2 d2:c2 c2:b2 b2:c2
proved: true
