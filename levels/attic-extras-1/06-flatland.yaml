format: 2
nudge: Wake the sleeper at the far end first, because nobody can get past afterwards.
ideas:
  - shut-the-door
  - cradle
name: Flatland
theme: quantum
camera:
  yaw: -12
  pitch: 40
  zoom: 1
messages:
  - text: One dimension ought to be enough for anybody.
    x: 0.5
    y: 0.17
board: |
  _ _  _ _ _  _  _ _ _   _  _   _ _ _  _
  # _  # _ #  _  # _ #   _  #   _ # _  #
  . .s . . .x .S . . .G* .S .Gx . . .s .
solution: i3-h3 h3:i3 i3-h3 h3:g3 g3:i3 i3:f3 m3:n3 f3:j3
proved: true
