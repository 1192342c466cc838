format: 2
replaces: scholar/03-molehill
name: Relief Shift
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: The first to reach a Gold Circle need not be the one who keeps it.
ideas: [swap-roles]
board: |
  .  .  .g .
  .  .  .g .G
  .s .S .S .
  LG .S .s Js
solution: d2-d3 a4:a3 a2:a4 a4-c1 c1:c2 d3:c3 c3-c1
proved: true
