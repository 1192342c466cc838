format: 2
name: Salhill's Polished Window
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Filling that Circle closes a way. Who should be on the other side by then?
ideas: [shut-the-door]
board: |
  ~g .s .G ~s
  _  .S .S _
  ~  .  .  ~G
  _  .  .  _
  ~g .  .  ~
solution: c1:b1 d3-c4 c4:c3 a1:b1 b1:a1 c3-b4 b4:b3 b3-a5
proved: true
