format: 2
name: Above the Clouds
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
chapter: Above the Clouds
cast: {a5: pippin, e6: equal, f6: opposite}
props:
  - {prop: balloon, at: [0.8, 2.2], size: 1.1}
  - {prop: meringue, at: [10.4, 5.8], up: -0.2, size: 1.4}
  - {prop: iris, at: [10.4, 5.8], up: 1.05}
  - {prop: meringue, at: [5, 0.2], size: 1.3}
  - {prop: comet, at: [7.4, -0.4], up: 2.6, size: 0.6}
  - {prop: meringue, at: [2, 7.8], up: -0.5}
before:
  - The clouds had set like meringue. They moored the balloon and went up on foot.
  - iris: That way. Toward the one empty bit of sky.
after:
  - iris (startled): It's not quite empty. There's a smudge in it.
  - pippin (startled): A smudge with a tail.
board: |
  _   _  _   _  _   _   _  _  F3  .3 .3 73
  _   _  _   F2 .2  .2  72 _  .3  .3 .3 .3
  _   _  _   .2 .2  .2  .2 <2 .s3 .3 .3 J3
  F1  .1 .1  71 v1  _   v1 _  _   _  _  _
  .G1 .1 .s1 .1 .1  .1  .1 _  _   _  _  _
  L1  .1 .1  .1 .S1 .S1 J1 _  _   _  _  _
solution: a5-g3 g3:g6 g6-d6 d6:e6 e6:c6 c6:f6 f6:a6 a6-f5 f5:e5 e5-d3 d3:f3
proved: true
