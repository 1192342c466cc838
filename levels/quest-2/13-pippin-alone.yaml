format: 1
name: Pippin Alone
theme: meadow
camera:
  yaw: 18
  pitch: 52
  zoom: 1
intro: Pippin took the low road with Equal, under a willow that was crying already. It rained. She found that she had been saving up things to tell Iris, and had nowhere to put them.
ending: She told them to Equal, who felt just the same.
board: |
  _  _ #1 #1 #2 #1  #1   _ _
  _  # _  F1 .1 .1  71   # _
  #1 _ .1 .1 .1 .1  .1|n _ #1
  _  _ .1 .1 .1 .S1 .1   _ _
  _  _ v  _  #  _   v    _ _
  F  . .  .  .s .G  .g   . 7
  L  . .  .  ~  .   .    . J
solution: f6-c4 c4:e4 e4-g6 g6:g5 g6-e2 e2:g2 g2-a7 a7:f7 f7:i7 h6:g6
proved: true
