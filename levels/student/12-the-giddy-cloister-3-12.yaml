format: 1
name: The Giddy Cloister 3.12
theme: glacier
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  #1 _   _  _  _   _  #1
  _  .G1 >  .s ~7S .1 _
  _  ~F  .  .  .S  v  _
  _  .   .  _  .   .  _
  _  ^   .  .  .   ~J _
  _  .1  ~L .s <   .1 _
  #1 _   _  _  _   _  #1
solution: b2:d2 d2-f2 f2:f4 f5-e4 e4:e3 e3:d3 c3:c4
proved: true
