format: 1
name: Spilt Milk
theme: glacier
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  .  _ .G1 _ .
  .  < .1  > .
  .S ~ ~1  ~ .
  .s ~ ~S  ~ .s
  .  ~ ~   ~ .
solution: c1-a4 a4:b4 b4-a1 a1:a2
proved: true
