format: 1
name: Switchback
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _   _ ~FG .  < ~71
  _   _ .   .  < .1
  .1  > .s  .  _ _
  ~L1 > .S  ~J _ _
solution: c1-a3 a3:a4 c4:d4 d3-f2 f2:f1
proved: true
