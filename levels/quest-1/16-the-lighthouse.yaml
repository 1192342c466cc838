format: 1
name: The Lighthouse
theme: quantum
camera:
  yaw: -24
  pitch: 52
  zoom: 1
intro: The keeper had not lit the lamp since the Pendulum stopped; he kept meaning to. From the top of his stair, he said, you could see the whole road to the tower.
ending: The lamp turned once, and showed a desert, a mountain and a spike of grey.
board: |
  _ _  _   #4  _   _  _
  _ _  .2  .G2 .2  _  _
  _ _  .2  .2  .2  _  _
  _ _  v1  #1  v1  _  _
  _ .1 .1  .1  .1  .1 _
  _ .1 .1  .1  .1  .1 _
  _ v  #   #   #   v  _
  F .  .S  .   .S  .  7
  L .s .|e .   .|w .s J
solution: d2-g8 g8:f8 f8:e8 e8-b6 b6:b7 b8:c8 c8:d8 d8:c8 b8:e8
proved: true
