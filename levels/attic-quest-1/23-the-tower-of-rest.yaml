format: 2
name: The Tower of Rest
theme: quest-court
camera:
  yaw: 10
  pitch: 50
  zoom: 1
chapter: The Tower of Rest
cast: {c3: pippin, d6: equal, e6: opposite}
props:
  - {prop: grey-tower, at: [-1, 3], size: 1.6}
  - {prop: staircase, at: g4, size: 1.6}
  - {prop: padlock, at: c1, size: 1.2}
  - {prop: clock, at: [-0.6, 7.6], size: 1.2}
  - {prop: banner, at: [6.6, 8], size: 1.2}
  - {prop: candle, at: a1}
  - {prop: candle, at: e1}
before:
  - Three floors, and dust on every one.
  - Somewhere above, somebody was hammering, steadily and with great expertise, on a lock.
  - pippin (happy): I'd know that hammering anywhere.
after:
  - The hammering stopped.
  - iris (startled): Pippin? Mind the last step.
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
nudge: Both twins come down by the same stair, and the second can pass a push on to the first.
ideas:
  - reload
  - hold-on-a-ramp
  - undisturbed
