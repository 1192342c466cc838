format: 1
name: Fast Lanes
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~  ~ ~S ~ ~  ~s
  .  . .  . .  .
  .  . .  . .g .
  .  . .  . .  .
  ~s ~ ~S ~ ~  ~G
solution: f5:e5 d5-a1 a1:b1 b1-e3
proved: true
