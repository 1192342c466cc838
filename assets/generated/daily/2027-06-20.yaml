format: 2
name: Redley's Twisted Heart
theme: neon
camera:
  yaw: -14
  pitch: 60
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, cradle]
board: |
  _  . .  _   .   . _
  .  . .  .   .   . .
  .  . F1 .S1 7S1 . .
  .s . .1 .1  .1  . .s
  L  < .1 .S1 .1  > J
  _  . .  v   .G  . _
  _  _ .  .s  .   _ _
solution: e6-d7 d7:d6 d7-c5 c5:c3 c3-c4 c4:c3 c3-d6 d7:d5 d5-g3 g3:g5 g5-c5 c5:c3 c3-a2 a2:a5 c5-e5 e5:e3 e3:c3 c3-d3 d3:d4 d4-e5 e5:d5
proved: true
