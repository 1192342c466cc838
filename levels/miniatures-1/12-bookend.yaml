format: 2
replaces: miniatures-1/06-footstool
name: Bookend
theme: quantum
camera:
  yaw: -8
  pitch: 54
  zoom: 1
nudge: You are all that holds up the Chromate on the Ramp, and once it is down it makes a fine buffer.
ideas: [pull-the-prop, move-along]
board: |
  _  _   _ _  _ vS
  .s .Ss . .S . .Gs
  _  .   . .  . _
solution: f2:e2 e2:d2 d2:e2 e2:d2
proved: true
