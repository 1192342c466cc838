format: 1
name: The Gilded Terrace 9.7
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ F  7   _  _
  _ .  .s  .  7
  F .G _   .G J
  L .  .Ss .  _
  _ _  LS  J  _
solution: b3:a3 d3:d4 a4:b4 b4-d2 d2:d3 d3-e3 d5:c5 c5:d5 d5:d4 e3:e2
proved: true
