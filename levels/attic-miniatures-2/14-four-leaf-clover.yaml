format: 1
name: Four-Leaf Clover
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _   ~F .G _
  ~Fs .x .S ~7S
  ~L  .  .x ~Js
  _   .G ~J _
solution: c1:b1 b3:a3 b4:b3 b3-a3 a3:b3 c1-c2 b3:a3 a2-a3 c2-d2 d2:c2 c2-d2 a3:b3
proved: true
