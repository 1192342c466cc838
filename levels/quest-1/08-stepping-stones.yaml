format: 2
name: Stepping Stones
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A push that is all but spent can leave someone standing in the wet, with nothing to stop him.
ideas: [stop-on-a-slide, undisturbed]
replaces: quest-1/08-stepping-stones
chapter: The Road North
characters:
  duck:
    title: The Duck
    colour: '#f0ead8'
    eyes: '#3a8a58'
    wears:
      - {shape: dome, size: [0.56, 0.56, 0.2], at: [0, 0, 0.61], colour: '#2f8a58'}
      - {shape: ball, size: [0.3, 0.26, 0.08], at: [0, 0.38, 0.34], colour: '#ff9a28'}
cast: {d3: equal, d5: pippin, e2: opposite}
props:
  - {prop: heron, at: [8.4, 0.8], size: 1.6, mirrored: true}
  - {prop: lily-pads, at: [5.2, 0.4], size: 1.3}
  - {prop: lily-pads, at: [0.4, 3.7], size: 1.3}
  - {prop: willow, at: [-0.6, 1.8], size: 1.2}
  - {prop: lily-pads, at: [4, 6.4], size: 1.2}
  - {prop: duck, at: [3, 0.8]}
  - {prop: signpost, at: a1}
  - {prop: reeds, at: [8.4, 3.4], size: 2}
  - {prop: boat, at: [8.6, 3.9], turn: 70}
  - {prop: lantern, at: g1}
before:
  - Beyond the bridge the road gave up and became a marsh, with a duck in it.
  - pippin: The stones are firm, and everything between them isn't. So whatever you do, don't stop between them.
  - opposite (happy): Understood.
after:
  - Only Opposite got wet.
  - opposite (glad): I meant to.
board: |
  # _ _  _  _  _ #
  . ~ ~s .  ~S ~ .s
  . . _  ~S _  . .
  _ . .  .  .  . _
  _ # _  .G _  # _
solution: d5-g2 g2:f2 f2-d5 d5:d4 d4-a2 a2:b2
proved: true
