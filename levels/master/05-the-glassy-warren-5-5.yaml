format: 1
name: The Glassy Warren 5.5
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .s . . # _ _ _ # .  .  .
  ~L ~ ~ ~ ~ ~ ~ ~ ~  ~  ~J
  ~F . . # _ _ _ # .  .  ~7
  .  . . _ _ _ _ _ .  .S .
  .  . . _ _ _ _ _ .  .S .
  .  . . _ _ _ _ _ .  .  .
  .  . . _ _ _ _ _ .  .  .
  .  . . _ _ _ _ _ .  .  .
  .  . . _ _ _ _ _ .G .  .
solution: i9-j9 j9:j7 j6:k6 k6:k4 k3-j8 j8:j6 j6:i6 i6:i4 i4:j4 k4:k3 k3-i5 i5:i4 i4-k2 k2:j2
proved: true
