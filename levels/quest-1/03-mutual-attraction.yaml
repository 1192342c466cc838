format: 2
replaces: quest-1/03-mutual-attraction
name: Mutual Attraction
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: Once a chaperone has sat down, nobody can get past him to the seat behind.
ideas: [shut-the-door]
chapter: The Orchard
cast: {a3: pippin, c2: equal, c3: opposite, d4: iris}
props:
  - {prop: apple-tree, at: [-0.4, 0.6], size: 1.15}
  - {prop: apple-tree, at: [5.7, 0.8], size: 1.1}
  - {prop: fairy-lights, at: [1.9, -0.1], size: 1.3}
  - {prop: fairy-lights, at: [4.2, -0.1], size: 1.3}
  - {prop: picnic, at: [5.7, 5.1], size: 1.2}
  - {prop: bench, at: [0.9, 4.7], turn: 20, size: 1.2}
  - {prop: lantern, at: [1.9, 5], size: 1.2}
  - {prop: heart, at: [3, 0.2], up: 1.1, size: 1.1}
before:
  - All summer they met at dusk. The closer they came, the stronger it grew, just as the old books said it would.
  - iris (fond): Inversely as the square of the distance. Come and check.
  - equal (happy): I'm the chaperone! I sit in between, and after that nobody gets by.
  - pippin: Then I had better sit down first.
after:
  - iris (fond): I've cut this prism in two. You have that half, and I'll keep this one.
  - pippin (fond): What does half a prism do?
  - iris (happy): It makes you want the other half.
board: |
  _  .g _  .  _
  .  .s .S .  .
  .G .  .S .s .
  _  .  .g .G _
  _  _  .  _  _
solution: d4-e2 a3:b3 b3:b2 e2:d2 d2-c4
proved: true
