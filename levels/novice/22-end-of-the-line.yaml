format: 2
replaces: novice/19-tee-time
name: End of the Line
theme: glacier
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The long glide ends in just the right place, as long as nothing is parked in the lane.
ideas: [backstop, move-along]
board: |
  _  .s .Ss . .G .  _
  .S .s ~S  ~ ~S .g .
  _  .  .   . .  .  _
  _  _  .   . .  _  _
solution: e1:d1 d1-c4 c4:c3 c3-g2 g2:f2
proved: true
