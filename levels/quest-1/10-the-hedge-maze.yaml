format: 1
name: The Hedge Maze
theme: meadow
camera:
  yaw: 8
  pitch: 60
  zoom: 1
intro: The Duchess of Lemma knew the way north, but she lived in the middle of a maze, and had not been able to leave it for some years.
ending: '"Ask at the inn," said the Duchess, and followed them out.'
board: |
  # # # # #  #  #  # # # #
  # F . . .  7  #  F . 7 #
  # . # # .S .s .  . . # #
  # . # F .  .g .  7 # . #
  # . . . .  #  .  . . . #
  # . # L .G .  .  J # . #
  # # . . .  .s .S # # . #
  # L . J #  L  .  . . J #
  # # # # #  #  #  # # # #
solution: e6:e4 e4:f4 g4:g6 g6-j4 j4:j8 h8-b6 b6:b2 d2-f4
proved: true
