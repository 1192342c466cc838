# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/08-the-mine
name: The Mine
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
nudge: Both twins need somebody under the low roof, and whoever goes in there is not coming out.
ideas: [burial, golden-link, catcher]
chapter: Mount Newton
cast: {a3: pippin, e5: iris, c3: equal, g2: opposite}
props:
  - {prop: mine-entrance, at: [4.4, 0.6], size: 1.3}
  - {prop: mine-cart, at: [8.8, 4.6], turn: -15, size: 1.4}
  - {prop: lantern, at: a1}
  - {prop: lantern, at: f1}
  - {prop: lantern, at: h1}
  - {prop: crates, at: [-0.6, 4.4], size: 1.2}
  - {prop: crystal, at: h3, size: 0.6, colour: '#ffc040'}
before:
  - The only way into Mount Newton is by the old mass mine.
  - iris: The carts go where the slope tells them, and that roof is too low to turn round under. What it needs is a pit prop.
  - opposite (cross): Nobody tells me where to go.
after:
  - It took an hour to dig Iris out, and she spent it taking notes.
  - equal: Is anybody else getting warm?
  - The warmth was coming from below.
board: |
  #2  #2 _   _ _  #  .s #
  .1  .1 _   _ _  _  .S _
  .G1 .1 .S1 > ~  ~s .x #
  v   _  _   _ _  _  .  _
  .   .  .   . .G .  .  _
solution: e5:f5 g5:g4 a3:b3 b3-g5 g5:g4
proved: true
