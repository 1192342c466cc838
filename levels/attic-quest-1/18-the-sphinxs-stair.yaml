format: 2
name: The Sphinx's Stair
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
chapter: The Desert of Diminishing Returns
cast: {e5: pippin, d1: equal, f1: opposite}
props:
  - {prop: sphinx, at: [11.3, 4], up: 0.3, recline: 25, size: 1.7}
  - {prop: pyramid, at: [-1.6, 2.6], size: 1.3}
  - {prop: pyramid, at: [2, -1.4]}
  - {prop: palm, at: [10.8, 7.2], size: 1.3}
  - {prop: obelisk, at: [10.4, 1.2], recline: 30, size: 1.2}
  - {prop: camel, at: [-1, 6.6], recline: 35, size: 1.3}
before:
  - By the pyramid sat a sphinx with a single riddle.
  - sphinx: What does Lord Inertia want with a lens?
  - pippin (sad): I don't know.
  - sphinx (happy): Nor do I. Do come and tell me.
after:
  - The sphinx threw in directions for nothing.
  - sphinx: Through the market, and then up. You will want a scarf.
board: |
  F  . .  .S .   .S .  . 7
  .  . #1 #1 ^   #1 #1 . .
  .  < .1 .1 .1  .1 .1 > .
  .  . #1 .1 #3  .1 #1 . .
  .  . #1 .1 .G1 .1 #1 . .
  .s . #1 #1 v   #1 #1 . .s
  L  . .  .  .   .  .  . J
solution: e5-i7 i7:i1 g1-b1 b1:d1 d1:f1 f1-g1 g1:b1 b1-c1 c1:h1
proved: true
