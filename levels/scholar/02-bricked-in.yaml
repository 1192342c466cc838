format: 2
replaces: scholar/05-dinner-for-four
name: Bricked In
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: The line is one short, and whoever fills the gap will not be coming back.
ideas: [burial, golden-link]
board: |
  _ # .s  .   # _
  . . .Sx .Sx . .s
  . . .   .   . .
  _ # .G  .G  # _
solution: c4-a2 a2:b2 b2:a2 d4:d3 a2:b2 b2-c4 c4:c3
proved: true
