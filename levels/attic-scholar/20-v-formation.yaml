format: 1
name: V Formation
theme: meadow
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  ~Fs ~s _  _ _
  .   ~G _  _ _
  .S  .S _  _ _
  .   .  .S ~ ~s
  ~L  .  .S . ~Js
solution: b2:b1 b1:a1 a2:a3 a3-a2 a2:a4 a5-a4 a4:b4 b4-d5 d5:c5 c5-b5 b5:b4 b4-d5 d5:a5
proved: true
