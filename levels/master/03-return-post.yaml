format: 2
replaces: master/04-fountainhead
name: Return Post
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Chromate that you want to move can only be reached through the line, from its other end.
ideas: [step-aside, bent-line, crossroads]
board: |
  #  .  .  .  .  #
  FS .S .s .G .  7
  .S #  .S .  #  .
  .s #  .S .  #  .
  .  .  .  .  .  .
  #  .  .s .S .s #
solution: d2-b6 b6:c6 c6:c5 c5:b5 a5:a4 a4-c1 c1:c3 c3-f5 f5:f2
proved: true
