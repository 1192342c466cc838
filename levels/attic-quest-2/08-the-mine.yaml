format: 2
name: The Mine
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
chapter: Mount Newton
cast: {b7: pippin, f3: equal, e7: opposite}
props:
  - {prop: mine-entrance, at: [6.4, 0.4], size: 1.3}
  - {prop: mine-cart, at: [8.4, 6.8], turn: -15, size: 1.4}
  - {prop: iris, at: [7.2, 8], size: 1.1}
  - {prop: lantern, at: d5}
  - {prop: lantern, at: a1}
  - {prop: lantern, at: c1}
  - {prop: crates, at: [-0.6, 5], size: 1.2}
  - {prop: crystal, at: e5, size: 0.6, colour: '#ffc040'}
before:
  - The only way into Mount Newton is by the old mass mine.
  - iris: The tunnels are low, and the carts go where the slope tells them.
  - opposite (cross): Nobody tells me where to go.
after:
  - equal: Is anybody else getting warm?
  - The warmth was coming from below.
board: |
  #2 _   #2  _   _   _    _  _  _
  .2 .2  .2  .2  >1  .1   .1 .1 71
  .2 .2  .2  .2  _   .S1  .1 .1 .1
  _  v1  _   _   _   .s1x .1 .1 J1
  _  .1  _   #1  #1  .1x  _  _  _
  F1 .1  .1x .1x .1  .s1  _  _  _
  .1 .G1 .1  .1  .S1 .1   _  _  _
  L1 .1  .1  .1  .1  J1   _  _  _
solution: b7:d7 d7-b8 b8:f8 f8-b2 b2:e2 f2:f3 f3-c2 c2:h2 h2:g2 f2:f3
proved: true
nudge: The deepest place is reached by a push that is handed down through a twin who is already home.
ideas:
  - undisturbed
  - move-along
