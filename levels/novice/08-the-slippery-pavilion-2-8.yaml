format: 1
name: The Slippery Pavilion 2.8
theme: ember
camera:
  yaw: 16
  pitch: 56
  zoom: 1
board: |
  _   #1 ~1 ~1 ~1 #1 _
  .1  .  ~  v  ~  .  .1
  .1  .  ~  ~  ~  .s .1
  .G1 >  .  .S .  <  .1
  .1  .  ~  ~  ~  .  .1
  .1  .  ~  ^  ~  .  .1
  _   #1 ~1 ~1 ~1 #1 _
solution: a4-d6 d5-b3 b3:c3
proved: true
