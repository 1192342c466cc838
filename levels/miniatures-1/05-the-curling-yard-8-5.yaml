format: 1
name: The Curling Yard 8.5
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .  .
  ~F .S ~7Ss
  ~L .  ~JGs
solution: c3:a3 a2-c2 c2:a2 a2-a3 a3:a2
proved: true
