format: 2
name: Eruption
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
chapter: Mount Newton
cast: {e8: pippin, a6: equal, i6: opposite}
props:
  - {prop: volcano, at: [0, 1.6], size: 1.35}
  - {prop: volcano, at: [10.2, 1.6], size: 1.2}
  - {prop: iris, at: g2}
  - {prop: campfire, at: d1}
  - {prop: campfire, at: f1}
  - {prop: mine-cart, at: [10.8, 7.4], turn: 50}
before:
  - The mountain accelerated. Two rivers of fire came down, one on either side.
  - pippin (startled): Left!
  - iris (startled): Right!
  - There was no time to agree on a direction.
after:
  - When the smoke cleared, Iris was on the far side of a chasm a mile wide.
  - pippin (sad): Iris?
board: |
  _   _   _  #4 _  #4 _  _   _
  _   _   #3 .2 .2 .2 #3 _   _
  _   _   .2 .2 .2 .2 .2 _   _
  _   _   v1 _  #2 _  v1 _   _
  F1  .1  .1 .1 _  .1 .1 .1  71
  .S1 .s1 .1 .1 ~1 .1 .1 .s1 .S1
  v   _   _  _  _  _  _  _   v
  L   ~   ~  .  .G .  ~  ~   J
solution: e8:i8 i8-g3 g3:g4 g5:i5 f8:b8 a8-c3 c3:c4 c5-d6 d6:e6 f6:e6
proved: true
