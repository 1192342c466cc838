format: 2
name: Norvale's Shaded Cross
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A hard strike needs a long run-up. What is standing on it?
ideas: [clear-the-runway]
board: |
  # .s .   .   .  #
  . .S .   .Sx .G .s
  . .g .sx .S  .G .
  # .  .   .   .g #
solution: e3:f3 f3:e3 e3-b4 b4:b3 e2-a2 a2:c2 c2-e4
proved: true
