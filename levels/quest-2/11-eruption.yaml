format: 2
replaces: quest-2/11-eruption
name: Eruption
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
nudge: A twin is going to block the foot of one slope, so whoever belongs up there has to be past him first.
ideas: [shut-the-door, golden-link]
chapter: Mount Newton
cast: {b5: equal, d5: opposite, f6: iris, g6: pippin}
props:
  - {prop: volcano, at: [0, 1.4], size: 1.35}
  - {prop: volcano, at: [8.2, 1.4], size: 1.2}
  - {prop: campfire, at: c1}
  - {prop: campfire, at: e1}
  - {prop: mine-cart, at: [8.8, 5.6], turn: 50}
before:
  - The mountain accelerated. Two rivers of fire came down, one on either side.
  - pippin (startled): Left!
  - iris (startled): Right!
  - There was no time to agree on a direction, and the way was closing behind them.
after:
  - When the smoke cleared, Iris was on the far side of a chasm a mile wide.
  - pippin (sad): Iris?
board: |
  _   _   #4  _   #4  _   _
  _   #3  .2  .2  .2  #3  _
  _   _   .g2 #2  .g2 _   _
  _   _   v1  _   v1  _   _
  .s1 .S1 .1  .S1 .s1 .1  .1
  .1  .1  .1  _   .1  .G1 .G1
solution: f6:f5 g6-c4 f5:e5 c5:b5 e5:e4 b5:c5 c5:c4
proved: true
