format: 1
name: The Lighthouse
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
intro: The keeper had not lit the lamp since the Pendulum stopped; he kept meaning to. From the top of his stair, he said, you could see the whole road to the tower.
ending: The lamp turned once, and showed a desert, a mountain and a spike of grey.
board: |
  ~4 ~4 _  _  _   #4  _   _  _  ~4 ~4
  _  _  ~4 ~4 .3  .3  .3  ~4 ~4 _  _
  _  _  _  _  .3  .G3 .3  _  _  _  _
  _  _  _  _  v2  _   v2  _  _  _  _
  _  _  _  _  .S2 .2  .S2 _  _  _  _
  _  _  _  _  v1  _   v1  _  _  _  _
  ~  ~  F1 ~1 .1  .s1 .1  ~1 71 ~  ~
  ~  ~  L1 .1 .1  .s1 .1  .1 J1 ~  ~
  ~  ~  ~  ~  ~   ~   ~   ~  ~  ~  ~
solution: f3:g3 g3:g4 g5-e3 e3:e4 e5-c7 c7:i7 h8-e8 e8:c8
proved: true
