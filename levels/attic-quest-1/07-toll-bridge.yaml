format: 2
name: Toll Bridge
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {g4: pippin, c4: equal, k4: opposite}
props:
  - {prop: troll, at: [4.9, 7.6], size: 1.5}
  - {prop: score-card, at: [9.2, 8.3], size: 1.2}
  - {prop: boat, at: [6.6, -0.3], turn: 15}
  - {prop: signpost, at: [-0.5, 3.6], size: 1.3}
  - {prop: lamp-post, at: [4.4, 0.8], size: 1.3}
  - {prop: lamp-post, at: [9.6, 0.8], size: 1.3}
  - {prop: lily-pads, at: [5, 8.2]}
  - {prop: willow, at: [13.6, 0.4], size: 1.2}
before:
  - The bridge over the River Fluxion has a hump in the middle and a troll underneath.
  - pippin: We haven't any money. We have a sandwich.
  - troll (cross): Money! Everyone offers money. I only want to see somebody get over it properly.
after:
  - troll (happy): Lovely line. Slight wobble on the landing. Nine out of ten.
board: |
  _   _  _   _  _  ~  ~   ~  _  _  _   _  _
  F1  .1 .1  71 _  ~  ~   ~  _  F1 .1  .1 71
  .1  .1 .1  .1 _  _  _   _  _  .1 .1  .1 .1
  .1  .1 .S1 .1 <1 .2 .G2 .2 >1 .1 .S1 .1 .1
  .s1 .1 .1  .1 _  ~  #   ~  _  .1 .1  .1 .s1
  L1  .1 .1  J1 _  ~  ~   ~  _  L1 .1  .1 J1
  _   _  _   _  _  ~  ~   ~  _  _  _   _  _
solution: g4:i4 j4:g4 d4-c2 c2:a2 a3-k2 k2:m2
proved: true
