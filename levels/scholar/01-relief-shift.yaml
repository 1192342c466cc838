format: 2
replaces: scholar/03-molehill
name: Relief Shift
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The one who starts on the Gold Circle need not be the one who keeps it.
ideas: [swap-roles, tunnel]
board: |
  _  .s .S .  .   . .S .s
  _  _  _  #  .x  # _  _
  _  _  _  _  .   _ _  _
  .  .  .  #  .   _ _  _
  .G .  .  .x .Gg _ _  _
  .  .  .  #  _   _ _  _
solution: e5:e3 e1:f1 f1:d1 a5:c5
proved: true
