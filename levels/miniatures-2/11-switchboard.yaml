format: 2
replaces: miniatures-2/18-reading-glasses
name: Switchboard
theme: quantum
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: The Chromate in the middle never moves, but it must carry one strike across and another up.
ideas: [crossroads]
board: |
  _  .  .s .S .s
  .  .  .S .g .G
  .s .S .S .  .
  _  .  ~g .  _
  _  _  .G _  _
solution: e2:e3 e3:d3 d3-b1 b1:c1 c1-d2 c5:c4
proved: true
