format: 2
name: Stanmont's Polished Octagon
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Leaving a Slide costs nothing, and the last half unit goes a long way.
ideas: [crawl]
board: |
  #  .  .  #
  .s .  .S .s
  .  .  .  .
  ~S .S .  ~
  ~  .s .S ~s
  .  .  .  .
  #  .G .g #
solution: b7-a5 a5:b5 b5-a2 a2:b2 b2:b3 b3-a6 a6:a5 a5-c7
proved: true
