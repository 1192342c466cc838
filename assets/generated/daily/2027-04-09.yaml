format: 2
name: Redcott's Slippery Arch
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link]
board: |
  #  .  . .S .s #
  ~s ~  ~ ~  ~  ~
  .  .S . .S .G .
  .  .s # #  .  .
  .  .  _ _  .  .
solution: e3:f3 f3:e3 e3:d3 d3-a5 a5:a4 a4-b1 b1:c1 c1-e3 e3:d3 d3-b1 b1:b2
proved: true
