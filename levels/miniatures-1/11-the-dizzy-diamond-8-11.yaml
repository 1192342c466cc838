format: 1
name: The Dizzy Diamond 8.11
theme: quantum
camera:
  yaw: 12
  pitch: 54
  zoom: 1
board: |
  _ _ .   .   .  _ _
  _ . .   .   .  . _
  . . .   .   .  . .
  _ . .   .Gs .S . _
  _ _ ~LS .s  ~J _ _
solution: d4-e1 e1:e3 e3-a3 a3:b3 b3-d1 d1:d2
proved: true
