format: 2
replaces: miniatures-1/15-catherine-wheel
name: Figure of Eight
theme: ember
camera:
  yaw: -14
  pitch: 54
  zoom: 1
nudge: Clear the middle row from end to end, and one long Shoot will fill the rest.
ideas: [two-birds, clear-the-runway]
board: |
  F  . 7  _  _
  .s _ .s _  _
  LS . .S .g 7S
  _  _ .G _  .s
  _  _ Ls .  JS
solution: c4-c5 c5:c4 c4-c3 c3:b3 b3-a3 a3:d3
proved: true
