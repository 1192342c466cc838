format: 2
name: Action at a Distance
theme: quest-moor
camera:
  yaw: 8
  pitch: 52
  zoom: 1
chapter: The Far Side
cast: {b3: pippin, g3: iris, b2: equal, g2: opposite}
props:
  - {prop: half-prism, at: a1, size: 1.1}
  - {prop: half-prism, at: h1, size: 1.1, mirrored: true}
  - {prop: rainbow, at: [4.5, 0.3], size: 1.45}
  - {prop: campfire, at: [-0.6, 3.6], size: 1.2}
  - {prop: campfire, at: [9.6, 3.6], size: 1.2}
  - {prop: tent, at: [-0.9, 1.6], turn: -20}
  - {prop: standing-stones, at: [10, 1.4], turn: 15}
before:
  - They could not touch, and they could barely shout. But each still had half a prism and one twin.
  - equal (startled): Ow! Nobody even touched me.
  - opposite: It wasn't me, over here.
  - iris (startled): A nudge on this side can be felt on that one. How spooky. Do it again.
after:
  - A light winked across the chasm.
  - iris (fond): Meet me at the mirror. And eat something.
board: |
  # _   _ #1   #1 _ _  #
  F .S  . .|e  .  . .S 7
  . .G* . .|e  .  . .G .
  L .   . .s|e .s . .  J
  # _   _ #    #  _ _  #
solution: b3-d2 d2:c2 c2:b2 b2-a2 g3-e2 a2:d2 d2:a2 a2:a4 f2:h2 h2:h4
proved: true
nudge: Nobody can cross the chasm, but a push can, and Iris needs one from Pippin to move her twin.
ideas:
  - passenger
  - through-the-fence
