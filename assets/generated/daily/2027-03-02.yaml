format: 2
name: Elmwall's Sheltered Terrace
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along]
board: |
  _  .s  .s _
  .x .Ss .S .x
  .x .S  .  .x
  .  .   .  .
  .  .G  .  .
solution: b5:b4 b4:b5 b5:b4 b4-c4 c4:c3
proved: true
