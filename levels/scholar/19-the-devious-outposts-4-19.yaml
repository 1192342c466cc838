format: 1
name: The Devious Outposts 4.19
actions: [shoot]
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F  . . _ _ _ _ _ . .  7
  .S . . . . . . . . .  .
  ~s ~ . # # # # # . ~  ~
  _  . # # # # # # # .  _
  _  . # # # # # # # .  _
  _  . # # # # # # # .G _
  _  . # # # # # # # .  _
  _  . # # # # # # # .  _
  ~  ~ . # # # # # . ~g ~
  .  . . . . . . . . .  .S
  L  . . _ _ _ _ _ . .  J
solution: j6:j4 j1:k1 k2:g2 c2:c1 c1:a1 a1:a2 a2:f2 k2:k1 j1:j6 j11:k11 k11:j11 i11:i10 i9:j9
proved: true
