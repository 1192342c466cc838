format: 1
name: The Three Bodies Inn
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
intro: Nobody can predict what will happen at the Three Bodies Inn. Pippin asked only for a quiet night, with both twins tucked in.
ending: A sailor at breakfast knew a boat that was going north.
board: |
  _ _   _  #2 _  _   _
  _ #1  #1 _  #1 #1  _
  # .sx .x .  .x .sx #
  # .   .  .G .  .   #
  # .   #  .  #  .   #
  # .   .  .S .  .   #
  # L   .  .S .  J   #
  # #   #  .  #  #   #
solution: d4:e4 f4:f7 e7:c7 c7:d7 e7:b7 b6:c6 c6:d6 d6-c7 c7:f7
proved: true
