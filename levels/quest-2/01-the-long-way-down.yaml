format: 2
replaces: quest-2/01-the-long-way-down
name: The Long Way Down
theme: quest-observatory
camera:
  yaw: -14
  pitch: 52
  zoom: 1
nudge: Every Shoot on these stairs is too loud, but stepping onto a slope and letting go gives the softest push there is.
ideas: [free-fall, lend-a-buffer, two-birds]
chapter: The Back Stair
cast: {a2: pippin, e3: opposite, e6: equal}
props:
  - {prop: staircase, at: [9, 2.6], size: 1.5}
  - {prop: clock, at: [7.4, 0.4], size: 1.4}
  - {prop: candle, at: a1}
  - {prop: candle, at: [2.3, 1]}
  - {prop: iris, at: [3.6, 6.6], size: 1.1}
  - {prop: door, at: [1.4, 4.8]}
  - {prop: lantern, at: [7, 6.8], size: 1.3}
before:
  - Lord Inertia had not noticed the escape, or had not got round to noticing.
  - iris: There's a back stair. Quietly, now. Don't push, just let the slope take you.
  - equal (happy): Like a mouse.
  - opposite (glad): I shall wait until you've done that, and then come down like a wardrobe.
after:
  - iris: He made me grind a telescope, you know. He only ever points it at one empty bit of sky.
  - pippin: Then I should like to see that bit of sky.
board: |
  #4  _  #4 _  .2   .2 _
  .G3 .3 .3 >2 .2   .2 .2
  _   _  _  _  .S2  .2 .2
  _   _  _  _  v1   _  v1
  _   _  _  _  ~1   .1 .1
  _   _  _  _  .Ss1 _  _
  _   _  _  _  .1   _  _
  _   _  _  _  .s1  _  _
solution: a2-e4 e5-e1 e1:e2
proved: true
