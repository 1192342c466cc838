format: 1
name: Second Thoughts
mods: [laser]
theme: quantum
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  .s   . .S X    . .
  _    _ _  .    . .
  Z(e) _ _  M(e) . .G
  _    _ _  #    . .g
solution: f3:e3 e3:f3 f3:e3 e3-f1 f1:d1 d1-f4
proved: true
