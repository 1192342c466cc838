format: 1
name: The Orchestra Pit
theme: quantum
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  ~Fs1 .1 .1  .1 ~71
  v    .  .   .  v
  .    .  #   .  .
  ^    .  .   .  ^
  ~L1  .1 .G1 .1 ~JS1
solution: c5:d5 d5-e5 e5:e2
proved: true
