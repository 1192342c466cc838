format: 2
name: Mutual Attraction
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: The Orchard
cast: {c2: pippin, c3: iris, e2: equal}
props:
  - {prop: apple-tree, at: [-0.4, 0.6], size: 1.15}
  - {prop: apple-tree, at: [9.7, 0.8], size: 1.1}
  - {prop: fairy-lights, at: [2.7, -0.1], size: 1.3}
  - {prop: fairy-lights, at: [7.3, -0.1], size: 1.3}
  - {prop: picnic, at: [8, 6.2], size: 1.2}
  - {prop: bench, at: [1.6, 6], turn: 20, size: 1.2}
  - {prop: lantern, at: [2.9, 7], size: 1.2}
  - {prop: heart, at: [5, 0.2], up: 1.1, size: 1.1}
before:
  - All summer they met at dusk. The closer they came, the stronger it grew, just as the old books said it would.
  - iris (fond): Inversely as the square of the distance. Come and check.
  - equal (happy): I'm the chaperone! Am I in the way here? How about here?
after:
  - iris (fond): I've cut this prism in two. You have that half, and I'll keep this one.
  - pippin (fond): What does half a prism do?
  - iris (happy): It makes you want the other half.
board: |
  _ F  .   7 _  F . 7  _
  F .g .G* . .S . . .g 7
  L .  .G  . .  . . .  J
  _ L  .   . .s . . J  _
  _ _  L   . .  . J _  _
  _ _  _   L .  J _ _  _
  _ _  _   _ .  _ _ _  _
solution: c3:i3 f2-b1 b1:d1 d1-h2 b2:b4 c4-b2
proved: true
