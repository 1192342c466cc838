format: 2
name: The Last Grain
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
chapter: The Grey Court
cast: {d6: pippin, c4: equal, e4: opposite}
props:
  - {prop: hourglass, at: [9.6, 5.4], size: 1.9}
  - {prop: lord-inertia, at: d1, size: 1.1}
  - {prop: iris, at: b1}
  - {prop: pendulum, at: [-1.6, 4.6], size: 1.2}
  - {prop: candle, at: f1}
  - {prop: scales, at: [-0.8, 8.2], size: 1.1}
before:
  - One grain of the seventy-fifth year was still stuck in the neck of the Hourglass.
  - Lord Inertia looked at it for a long time.
  - lord-inertia (sad): I wonder if you two would be so kind.
  - equal (happy): Yes.
  - opposite (happy): Yes.
after:
  - Tock.
board: |
  #2 #2 #2  #2 #2  #2 #2
  F1 .1 .1  .1 .1  .1 71
  L1 .1 .1  .1 .1  .1 J1
  _  L1 .S1 .1 .S1 J1 _
  _  _  _   v  _   _  _
  _  ~F .   ~G .   ~7 _
  ~F .s .   .  .   .s ~7
  ~L .  .   .  .   .  ~J
  #  #  #   #  #   #  #
solution: d6-f3 f3:f4 f4-d2 d2:d3 d3:c3 b3:b4 b4-d2 d2:d3 d3-g8 g8:e8 e8:g8 e7-g8 g8:c8
proved: true
nudge: The neck of the glass takes one grain at a time, and both go through from the same spot.
ideas:
  - reload
