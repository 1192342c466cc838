format: 2
name: Pippin Alone
theme: quest-moor
camera:
  yaw: 8
  pitch: 52
  zoom: 1
chapter: The Far Side
cast: {f6: pippin, f4: equal}
props:
  - {prop: willow, at: [-0.4, 4.4], size: 1.5}
  - {prop: rain-cloud, at: [10.6, 3.4], up: 0.6, size: 1.4}
  - {prop: rain-cloud, at: [2, 0.2], up: 0.9, size: 1.2}
  - {prop: bench, at: [10.8, 6.4], turn: 30, size: 1.2}
  - {prop: lantern, at: h2}
  - {prop: lily-pads, at: [-0.8, 7.4]}
before:
  - Pippin took the low road with Equal, under a willow that was crying already. It rained.
  - pippin (happy): Iris, look at that funny...
  - pippin (sad): Oh. I keep saving up things to tell her, and I have nowhere to put them.
after:
  - She told them to Equal.
  - equal (sad): I feel just the same.
board: |
  _  _ #1 #1 #2 #1  #1   _ _
  _  # _  F1 .1 .1  71   # _
  #1 _ .1 .1 .1 .1  .1|n _ #1
  _  _ .1 .1 .1 .S1 .1   _ _
  _  _ v  _  #  _   v    _ _
  F  . .  .  .s .G  .g   . 7
  L  . .  .  ~  .   .    . J
solution: f6-c4 c4:e4 e4-g6 g6:g5 g6-e2 e2:g2 g2-a7 a7:f7 f7:i7 h6:g6
proved: true
nudge: Equal needs a push from behind the railing, and then the long way round the bottom of the road.
ideas:
  - through-the-fence
