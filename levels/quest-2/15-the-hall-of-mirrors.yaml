format: 1
name: The Hall of Mirrors
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: The Palace of Reflection has one room, many times over. Pippin saw a hundred Pippins and, among them, for a moment, somebody in spectacles.
ending: She pushed on the glass. The glass pushed back, exactly as hard.
board: |
  #1  _ #1 _  #1 _  #1 _ #1
  F   . .  .  #  .  .  . 7
  .   . .  .  .G .  .  . .
  .|s . .  ~S ~  ~S .  . .|s
  L   . .s .  #  .  .s . J
solution: e3-h4 h4:g4 g4-b2 b2:b3 b3:b4 b4:c4 d4:d5 d5:c5 c5-a2 a2:a4 a4-g2 g2:g3
proved: true
