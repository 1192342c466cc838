format: 1
name: The Library of Laws
theme: temple
camera:
  yaw: 10
  pitch: 58
  zoom: 1
intro: The Librarian whispered that the Pendulum could be started again by anyone who held all three Laws. They had been borrowed long ago, and were badly overdue.
ending: The First was last seen in a lake, the Second in a volcano, the Third in a mirror.
board: |
  #1 #1 #1 #1 #1 #1 #1 #1 #1
  F  .  .s .  .x .  .s .  7
  .  #  #  .S #  .S #  #  .
  .  .  .  .  .x .  .  .  .
  .  #  #  .  #  .  #  #  .
  L  .  .  .  .G .  .  .  J
solution: e6-f6 f6:f4 f4-d6 d6:d4 d4-a2 a2:c2 c2:d2 d2-i6 i6:i2
proved: true
