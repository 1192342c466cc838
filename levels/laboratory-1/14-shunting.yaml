format: 2
name: Shunting
actions: [move, shoot, turn]
mods: [turntable]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: One silver is struck from a siding that you are not in yet.
board: |
  _  _ _  .    _  _
  .G . .S T(s) .S .s
  _  . _  .s   _  _
  _  . .  .    .  _
solution: a2:b2 b2:c2 turn:d2 c2:d2 turn:d2 d1:d2
proved: true
