format: 1
name: The Tower of Rest
theme: quantum
camera:
  yaw: -26
  pitch: 52
  zoom: 1
intro: Three floors, and dust on every one. Somewhere above, somebody was hammering, steadily and with great expertise, on a lock.
ending: The hammering stopped. "Pippin? Mind the last step."
board: |
  #4  _  #4  _   #4
  #3  .3 .g3 .3  #3
  .3  .3 .G3 .3  .3
  v2  _  _   _   v2
  .2  .2 .2  .2  .2
  .2  .2 .2  .S2 .S2
  v1  _  #2  _   v1
  .s1 .1 .1  .1  .s1
  L1  ~1 .1  ~1  J1
solution: c3:d3 e3:e4 e5:c5 a5:a8 d9:a9 a6:c6 c6-e3 e3:e4 e5:e4 e3:e6 e7-c2
proved: true
