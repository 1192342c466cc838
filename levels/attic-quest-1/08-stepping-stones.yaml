format: 2
name: Stepping Stones
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {f2: pippin, f3: equal, f5: opposite}
props:
  - {prop: heron, at: [10.4, 0.6], size: 1.6, mirrored: true}
  - {prop: lily-pads, at: [8, 0.4], size: 1.3}
  - {prop: lily-pads, at: [0.4, 5], size: 1.3}
  - {prop: willow, at: [-0.3, 2.4], size: 1.2}
  - {prop: lily-pads, at: [5, 7.4], size: 1.2}
  - {prop: signpost, at: c1}
  - {prop: reeds, at: l4, size: 2}
  - {prop: boat, at: [12.6, 5.4], turn: 70}
  - {prop: lantern, at: j2}
before:
  - Beyond the bridge the road gave up and became a marsh.
  - pippin: The stones are firm, and everything between them isn't. So keep to the stones.
  - opposite (happy): Understood.
after:
  - Only Opposite got wet.
  - opposite (glad): I meant to.
board: |
  # _  #  _  _  _  _  _  _  _  _
  _ F  .  ~  ~  .G .s ~7 _  #  _
  _ .  .  ~  ~  .S .  ~  ~7 _  _
  _ ~L ~  ~  ~  ~  ~  ~  ~  ~7 _
  _ _  ~L ~  .  .S ~  ~  .  .  _
  _ #  _  ~L .s .  ~  ~  .  J  _
  _ _  _  _  _  _  _  _  #  _  #
solution: f2:d2 b3:c3 e3-f3 f3:f4 f4:j4 g6:g5
proved: true
