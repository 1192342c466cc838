format: 2
name: The Lighthouse
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
chapter: The Open Sea
cast: {f3: pippin, e5: equal, g5: opposite}
props:
  - {prop: lighthouse, at: [1, 4.4], size: 1.25}
  - {prop: keeper, at: f1, size: 1.1}
  - {prop: cottage, at: [10.8, 4.6], turn: 15, size: 1.1, colour: '#3f78c8'}
  - {prop: boat, at: [13, 7.6], turn: 50}
  - {prop: buoy, at: [-1, 8]}
before:
  - keeper (sleepy): I've not lit the lamp since the Pendulum stopped. I keep meaning to.
  - pippin: What can you see from the top of the stair?
  - keeper: The whole road to the tower. If anybody lit the lamp.
after:
  - The lamp turned once, and showed a desert, a mountain and a spike of grey.
  - pippin: That's not so far.
  - opposite (sad): No. Not far at all.
board: |
  ~4 ~4 _  _  _   #4  _   _  _  ~4 ~4
  _  _  ~4 ~4 .3  .3  .3  ~4 ~4 _  _
  _  _  _  _  .3  .G3 .3  _  _  _  _
  _  _  _  _  v2  _   v2  _  _  _  _
  _  _  _  _  .S2 .2  .S2 _  _  _  _
  _  _  _  _  v1  _   v1  _  _  _  _
  ~  ~  F1 ~1 .1  .s1 .1  ~1 71 ~  ~
  ~  ~  L1 .1 .1  .s1 .1  .1 J1 ~  ~
  ~  ~  ~  ~  ~   ~   ~   ~  ~  ~  ~
solution: f3:g3 g3:g4 g5-e3 e3:e4 e5-c7 c7:i7 h8-e8 e8:c8
proved: true
