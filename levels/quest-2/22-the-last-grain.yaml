# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/22-the-last-grain
name: The Last Grain
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Do not free the grain too soon. While it is stuck in the neck, it joins the bottom of the glass to the top.
ideas: [lift, pull-the-prop]
chapter: The Grey Court
cast: {d8: pippin, d6: equal, c4: opposite, d5: grain}
characters:
  grain: {title: The Last Grain, eyes: teal, face: {freckles: maroon}}
props:
  - {prop: hourglass, at: [9.4, 5], size: 1.9}
  - {prop: lord-inertia, at: d1, size: 1.1}
  - {prop: iris, at: b1}
  - {prop: pendulum, at: [-1.4, 4], size: 1.2}
  - {prop: candle, at: f1}
  - {prop: scales, at: [-0.8, 7.6], size: 1.1}
before:
  - One grain of the seventy-fifth year was still stuck in the neck of the Hourglass.
  - Lord Inertia looked at it for a long time.
  - lord-inertia (sad): Before it goes, I should like it to be of some use. I wonder if you two would be so kind.
  - equal (happy): Yes.
  - opposite (happy): Yes.
after:
  - Tock.
board: |
  #2 #2 #2  #2  #2 #2 #2
  .1 .1 .1  .s1 .1 .1 .1
  .1 .1 .1  ~1  .1 .1 .1
  .1 L1 .S1 .1  .1 .1 _
  v  _  _   vS  _  _  _
  .  .  .   .Ss .s .  _
  .  .  .   .   .  .  .
  .  .  .   .G  .  .  .
solution: d8-b3 b3:b4 b4-d8 d8:d7 d7-b6 b6:c6
proved: true
