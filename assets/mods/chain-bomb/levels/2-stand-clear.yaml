format: 1
name: Stand Clear
mods: [chain-bomb]
theme: temple
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  _  _ _ B B  B _ _ _ _
  _  _ B B #  B B B # .
  .G . . . .S . . B R .g
  _  _ # # #  # # # # .
solution: a3:c3 d3-c3 c3:e3 e3:h3
proved: true
