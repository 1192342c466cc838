format: 2
name: Cliffhanger
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  ~FS1 .S1 .S1 .1 ~71
  .s1  .1  .G1 .1 .s1
  v    v   _   v  v
  .s   ~JS _   ~L .s
solution: c2-a3 a4:a2 a2-c1 c1:d1 e1-a3 a4:a2 a2-b2 b2:b3 b4-a3 a3:a2 a2-e3 e3:e1 e1-b1 b1:c1
proved: true
nudge: With a Chromate at the foot of the slope, you can stand on it and strike gently.
ideas:
  - hold-on-a-ramp
  - bent-line
