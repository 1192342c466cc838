format: 1
name: The Whispering Wood
theme: meadow
camera:
  yaw: -18
  pitch: 62
  zoom: 1
intro: In the Whispering Wood each tree tells the next whatever it hears, and only the last one speaks. An acorn joined the party. Pippin asked the nearest oak about Iris.
ending: A mile away a birch said, "She is well, and she is furious."
board: |
  _  #1 #  #2 #  #1 #  _
  #1 #  .s .  .  .  #  #2
  #  .  .S #  .  .  .  #
  #2 .G .  .S .S .s .s #1
  #  .  .  .  #  .  .  #
  _  #  .  .  .  .  #  _
  _  _  #  _  _  #  _  _
solution: b4:c4 c4:b4 b4:c4 c4:d4 d4-c5 c5:c4 c4:d4
proved: true
