format: 2
replaces: quest-2/18-above-the-clouds
name: Above the Clouds
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
nudge: There is only one good place from which to be sent up the cloud, so the climbers must take turns on it.
ideas: [reload, bent-line]
chapter: Above the Clouds
cast: {a5: duchess, a6: pippin, b5: opposite, d5: equal, f2: acorn}
props:
  - {prop: balloon, at: [0.8, 2.2], size: 1.1}
  - {prop: meringue, at: [7, 5.8], up: -0.2, size: 1.4}
  - {prop: iris, at: [7, 5.8], up: 1.05}
  - {prop: meringue, at: [3.5, 0.2], size: 1.3}
  - {prop: comet, at: [5.1, -0.4], up: 2.6, size: 0.6}
  - {prop: meringue, at: [1.6, 7.8], up: -0.5}
before:
  - The clouds had set like meringue. They moored the balloon and went up on foot.
  - iris: That way. Toward the one empty bit of sky.
  - duchess: One at a time, and all from the same step. It is the only one that will bear.
after:
  - iris (startled): It's not quite empty. There's a smudge in it.
  - pippin (startled): A smudge with a tail.
board: |
  _   _   _  _   _  F3  .3 73
  _   _   .2 .s2 <2 .S3 .3 Js3
  _   _   .2 .s2 _  _   _  _
  _   _   v1 v1  _  _   _  _
  FS1 .S1 .1 .S1 _  _   _  _
  LG1 .1  .1 J1  _  _   _  _
solution: a6-c2 c2:e2 d2-a6 a6:d6 d6:a6 a6:d6
proved: true
