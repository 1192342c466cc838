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
  _  _  #1 #1  #2  #1 #1  _ _
  _  #  _  F1  .S1 .1 71  # _
  #1 _  .1 .1  .1  .1 .1  _ #1
  _  _  .1 .G1 .1  .1 .1  _ _
  _  _  v  _   #   _  v   _ _
  F  .  .  .   .   .  .|e . 7
  L  .s .  .g  ~   .  .   . J
solution: d4:d2 d2:f2 f2-g2 g2:g3 g3-b7 b7:f7 f7:c7 a6:g6 g6:g7 g7:f7 e7:d7
proved: true
