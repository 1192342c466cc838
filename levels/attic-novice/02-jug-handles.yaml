format: 1
name: Jug Handles
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  ~G ~ .
  Fs ~  ~ 7
  L  ~  ~ JS
  .  ~  ~ .
solution: b1-b2 b2:d2
proved: true
