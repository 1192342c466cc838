format: 2
name: Kengate's Frozen Arch
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload]
board: |
  _  . .  .  .  .s _
  .  . .S .S .s .S .s
  ~g ~ ~  ~  ~  ~  ~
  .  . _  _  _  .  .
  #  . _  _  _  .G #
solution: f5:f4 f3-a2 a2:b2 b2:a2 a2:b2 b2:c2 c2:b2 a2:c2 c2-a3
proved: true
