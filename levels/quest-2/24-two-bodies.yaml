format: 2
replaces: quest-2/24-two-bodies
name: Two Bodies
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: One bride stands in the row and hands the other's push along, before she takes the place that the other has left.
ideas: [golden-link, two-birds, swap-roles]
chapter: Home
cast: {a3: equal, b1: pippin, b4: iris, c4: opposite, f3: acorn, f4: miller, f6: duchess}
props:
  - {prop: apple-tree, at: [7.8, 1.3], size: 1.4}
  - {prop: wedding-arch, at: [3, -0.2], size: 1.4}
  - {prop: rings, at: [3, -0.1], up: 1.1, size: 1.1}
  - {prop: cake, at: [8, 4.3], size: 1.3}
  - {prop: troll, at: [-0.4, 2.3], size: 1.3}
  - {prop: captain, at: [-0.5, 4.2], size: 1.2}
  - {prop: mayor, at: [-0.4, 5.7], size: 1.2}
  - {prop: keeper, at: a6, size: 0.8}
  - {prop: librarian, at: [7.8, 6], size: 1.2}
  - {prop: apple, at: f1, size: 0.8}
  - {prop: fairy-lights, at: [-0.6, 0.8], turn: -30, size: 1.2}
before:
  - They were married under the apple tree, with two rings that would not come apart.
  - troll (glad): Ten. Ten out of ten.
  - equal (happy): I'm best man!
  - opposite (happy): So am I.
  - They had only to get everyone to the right place, and whatever one of them began, the other passed on.
after:
  - iris (fond): What happens now?
  - pippin (fond): Things go on as they are.
  - And so they did, happily, and nobody did anything about it.
  - The End.
board: |
  F  .G .  7g _ #
  .g #  .  .  _ _
  .S .  .  .s . 7S
  Ls .G .S .s . .S
  _  _  .  .  # .s
  #  _  L  .  . JS
solution: b1:c1 d1:a1 b4-c1 c1:c6 e6-d1
proved: true
