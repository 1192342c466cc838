format: 2
name: Ashway's Swerving Mushroom
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One of your Gold Chromates is more use standing still.
ideas: [golden-link]
board: |
  _ .s   .  .  _
  . .s   .  .  .
  # .S   .G .  #
  . .S   .G .  .
  _ .    .  .  _
  _ ~LSs .  ~J _
solution: c3:d3 c4-b5 d3:d6 c6:d6 d4:d6
proved: true
