format: 2
replaces: quest-1/16-the-lighthouse
name: The Lighthouse
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
nudge: The keeper would roll down the stair by himself, if only nobody were standing at the foot of it.
ideas: [pull-the-prop, move-along]
chapter: The Open Sea
cast: {b4: opposite, d5: keeper, d6: equal, e7: pippin}
props:
  - {prop: lighthouse, at: [-0.6, 3.6], size: 1.25}
  - {prop: lantern, at: c1, size: 1.1}
  - {prop: cottage, at: g4, turn: 15, size: 1.1, colour: '#3f78c8'}
  - {prop: boat, at: h7, turn: 50}
  - {prop: buoy, at: [-1, 6.2]}
before:
  - keeper (sleepy): I've not lit the lamp since the Pendulum stopped. I was on my way down to bed, and I leaned on something.
  - equal (pained): It was me.
  - pippin: What can you see from the top of the stair?
  - keeper: The whole road to the tower. If anybody lit the lamp.
after:
  - The lamp turned once, and showed a desert, a mountain and a spike of grey.
  - pippin: That's not so far.
  - opposite (sad): No. Not far at all.
board: |
  _  _   #4 _    _
  _  .s3 .3 .g3  _
  _  v2  _  v2   _
  _  .S2 .2 .2   _
  _  v1  _  vS1  _
  .1 .1  .1 .Ss1 .1
  .1 .1  .1 .1   .Gs1
solution: e7-b7 b7:b5 b6-d2 d2:d3 d4-b7 b7:c7 c7-d2
proved: true
