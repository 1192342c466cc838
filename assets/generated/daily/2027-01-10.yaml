format: 2
name: Hartstead's Glassy Mushroom
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, stop-on-a-slide]
board: |
  _   _ .  ~ .s ~ . _ _
  _   F .  ~ .  ~ . 7 _
  .   . .  ~ .G ~ . . .
  .Ss . .S . .  . . . .s
  .   . ~S ~ .  ~ ~ . .
  _   _ _  . .  . _ _ _
  _   _ _  . .  . _ _ _
solution: e3-a5 a5:b5 b5:b3 c2:c3 c3-h5 h5:g5 g5-d7 d7:d6 d6-a5 a5:b5 b5-f7 f7:f6 f6-a3 a3:c3 c3-d2 d2:f2 h2-e6 e6:e4 e4:g4
proved: true
