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
  # .   .  .  .  .   #
  # .   #  .  #  .   #
  # .   .S .  .  .   #
  # L   .S .  .  J   #
  # #   #  .G #  #   #
solution: d8-b4 b4:b7 b7:d7 e7:e6 e6:d6 d6-e7 e7:b7 b7:f7
proved: true
