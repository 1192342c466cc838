format: 1
name: Signet Ring
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ ~Fsx .x ~7x _
  . .s   _  .   .
  . .G   _  .   .
  _ ~LS  .S ~JS _
solution: b3-b2 b2:b3 b3-b2 b2:b3 b3-b2 b2:b3 b3:b4 c4:b4 b2:b4 c4-b4 b4:c4 c4-b4 b4:d4 d4:d3
proved: true
