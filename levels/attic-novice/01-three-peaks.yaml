format: 1
name: Three Peaks
theme: glacier
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  _  _ _ .s1 _ _ _
  _  _ . v   . _ _
  _  . . .S  . . _
  .1 > . .   . < .1
  _  . . .G  . . _
  _  _ . .   . _ _
  _  _ _ .   _ _ _
solution: d5-d6 d6:d4
proved: true
