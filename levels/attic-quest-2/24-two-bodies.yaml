format: 2
name: Two Bodies
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: Home
cast: {d3: pippin, d5: iris, f3: equal, c6: opposite}
props:
  - {prop: apple-tree, at: [8.8, 1.4], size: 1.4}
  - {prop: wedding-arch, at: [3.4, -0.2], size: 1.4}
  - {prop: rings, at: [3.4, -0.1], up: 1.1, size: 1.1}
  - {prop: cake, at: i5, size: 1.3}
  - {prop: troll, at: [-0.4, 2.6], size: 1.3}
  - {prop: duchess, at: [-0.5, 4.2], size: 1.2}
  - {prop: miller, at: [-0.4, 5.7], size: 1.2}
  - {prop: acorn, at: a7, size: 0.8}
  - {prop: librarian, at: [8.8, 7], size: 1.2}
  - {prop: apple, at: g1, size: 0.8}
  - {prop: fairy-lights, at: [-0.6, 0.8], turn: -30, size: 1.2}
before:
  - They were married under the apple tree, with two rings that would not come apart.
  - troll (glad): Ten. Ten out of ten.
  - equal (happy): I'm best man!
  - opposite (happy): So am I.
  - They had only to get everyone to the right place.
after:
  - iris (fond): What happens now?
  - pippin (fond): Things go on as they are.
  - And so they did, happily, and nobody did anything about it.
  - The End.
board: |
  F .g .  .s  7 _  #
  . #  _  _   . _  _
  . _  F  .G* . .S 7
  . _  ~  #   ~ _  .
  L .  .  .G  J _  .
  _ _  .S _   _ #  .
  # _  L  .s  . .g J
solution: d3:e3 e3:f3 d5-c4 f3:d3 c3:g3 c5-a1 g3:g7 g7-f7 a1:a5 b5:e5 e4-b1
proved: true
