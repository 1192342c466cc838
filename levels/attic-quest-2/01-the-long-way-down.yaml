format: 2
name: The Long Way Down
theme: quest-observatory
camera:
  yaw: -14
  pitch: 52
  zoom: 1
chapter: The Back Stair
cast: {b2: pippin, f2: iris, e4: equal}
props:
  - {prop: staircase, at: [9.4, 2.6], size: 1.5}
  - {prop: clock, at: [6, 0.4], size: 1.4}
  - {prop: candle, at: a1}
  - {prop: candle, at: c1}
  - {prop: opposite, at: [1.6, 6.2], size: 1.1}
  - {prop: door, at: [0.4, 5]}
  - {prop: lantern, at: [9.6, 4.8], size: 1.3}
before:
  - Lord Inertia had not noticed the escape, or had not got round to noticing.
  - iris: There's a back stair. Quietly, now.
  - equal (happy): Right behind you.
  - opposite: I'll take the front.
after:
  - iris: He made me grind a telescope, you know. He only ever points it at one empty bit of sky.
  - pippin: Then I should like to see that bit of sky.
board: |
  #4 _    #4 _  _   _   _   _    _ _
  .3 .G*3 .3 >2 .2  .G2 72  _    _ _
  .3 .3   .3 _  .2  .2  .2  _    _ _
  _  _    _  _  .S2 .2  .2  _    _ _
  _  _    _  _  v1  _   v1  _    _ _
  _  _    _  F1 .1  .g1 .s1 .1|w > .g
  _  _    _  L1 .1  .1  .1  J1   _ _
solution: b2:c2 g2-e6 e2:e3 e7:g7 e3-g7 g7:d7 d6:f6
proved: true
