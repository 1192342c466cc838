format: 2
name: Hairpins
theme: quest-peaks
camera:
  yaw: -12
  pitch: 50
  zoom: 1
chapter: Mount Calculus
cast: {d8: pippin, c8: equal, g8: opposite}
props:
  - {prop: mountain, at: [0, 0.6], size: 1.3}
  - {prop: mountain, at: [11.2, 1.2], size: 1.2}
  - {prop: cairn, at: b3}
  - {prop: signpost, at: [0, 7.6], size: 1.3}
  - {prop: tent, at: [10.8, 7.6], turn: 20}
  - {prop: pine, at: d1, size: 0.8}
  - {prop: pine, at: h1, size: 0.8}
before:
  - The road up Mount Calculus turns by smaller and smaller amounts, infinitely often.
  - equal (startled): Then we shall never get to the top!
  - pippin: We'll approximate.
after:
  - At the limit, it began to snow.
board: |
  _  _  _   #3 _  #4 _  #3 _
  _  _  #2  .2 .2 .2 .2 .2 72
  _  #1 _   .2 .2 .2 .2 .2 J2
  _  _  _   v1 _  _  v1 _  _
  F1 .1 .s1 .1 .1 .1 .1 .1 71
  L1 .1 .s1 .1 .1 .1 .1 .1 J1
  _  v  _   _  _  _  _  v  _
  _  L  .S  .G .g .  .S J  _
solution: d8:f8 f8:d8 d8:g8 g8:c8 c8-c6 c6:i6 i5-h5 h5:d5 d5-e8
proved: true
nudge: A twin who waits in the crook of a hairpin can be sent uphill by a push along the flat.
ideas:
  - side-door
  - long-way-round
