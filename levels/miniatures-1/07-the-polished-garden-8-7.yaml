format: 1
name: The Polished Garden 8.7
theme: glacier
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  .s  v  _ _
  ~   ~  _ _
  .   .S ~ <
  LSs .S ~ .Gs
solution: d4-d3 c3-d4 d4:c4 c4-a2 a2:a3
proved: true
