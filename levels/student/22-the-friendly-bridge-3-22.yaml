format: 1
name: The Friendly Bridge 3.22
theme: glacier
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  #3 _   _  #3 _   _  #3 _  _   #3
  _  .3  .3 _  _   _  _  .3 .3  _
  _  ~2  v2 _  _   _  _  v2 ~2  _
  _  ~G2 ~2 _  _   _  _  ~2 ~G2 _
  _  ~1  v1 .1 .1  .1 .1 v1 ~1  _
  _  .1  ~1 .1 .S1 .1 .1 ~1 .1  _
  _  v   v  _  _   _  _  v  v   _
  _  .   .  _  _   _  _  .  .   _
  _  .   .s _  _   _  _  .  .   _
  #  _   _  #  _   _  #  _  _   #
solution: b4-b6 i4-h6 h6:f6 b6-c8 c8:c7 f6-c6 c8:c7 c9:b9 c8-c5
proved: true
