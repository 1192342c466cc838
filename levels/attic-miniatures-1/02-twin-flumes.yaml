format: 1
name: Twin Flumes
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  _    .1 _   _
  _  ~FS1 .1 ~71 _
  .s v    .  v   .s
  ~L .    .G .   ~JS
solution: c4:d4 d4:d2 c2:d2 d4:c4
proved: true
