format: 1
name: Windfall
theme: meadow
camera:
  yaw: -8
  pitch: 52
  zoom: 1
intro: In the Land of Principia, where everything that rolls keeps rolling, Pippin tended an apple tree. She had two silver farmhands, the twins Equal and Opposite, who never did anything until they were pushed.
ending: The last apple rolled off down the lane, and Pippin went after it.
board: |
  _  _  #1 #1 #2 #1 #1 _  _
  _  #1 F  .  .  .  7  #1 _
  #1 F  .  .  .G .  .  7  #1
  #1 .S .  .  .  .  .  .S #1
  _  L  .s .  .  .  .s J  _
  _  _  _  #  .  #  _  _  _
  _  _  _  #  .  #  _  _  _
  _  _  #  #  .g #  #  _  _
solution: e3-f3 f3:h3 h3:d3 b3-e8
proved: true
