format: 2
name: The Hall of Mirrors
theme: quest-mirrors
camera:
  yaw: 0
  pitch: 50
  zoom: 1
chapter: The Palace of Reflection
cast: {e3: pippin, d4: equal, f4: opposite}
props:
  - {prop: mirror, at: a1}
  - {prop: mirror, at: c1}
  - {prop: mirror, at: e1, size: 1.15}
  - {prop: mirror, at: g1}
  - {prop: mirror, at: i1}
  - {prop: mirror, at: [-0.5, 3.6], turn: -40, size: 1.4}
  - {prop: mirror, at: [10.5, 3.6], turn: 40, size: 1.4}
  - {prop: candle, at: [0.6, 6.2], size: 1.3}
  - {prop: candle, at: [9.4, 6.2], size: 1.3}
before:
  - The Palace of Reflection has one room, many times over.
  - pippin (startled): A hundred Pippins! And that one has spectacles.
  - equal (startled): And that one of me is going the wrong way. Opposite!
after:
  - She pushed on the glass. The glass pushed back, exactly as hard.
board: |
  #1  _ #1 _  #1 _  #1 _ #1
  F   . .  .  #  .  .  . 7
  .   . .  .  .G .  .  . .
  .|s . .  ~S ~  ~S .  . .|s
  L   . .s .  #  .  .s . J
solution: e3-h4 h4:g4 g4-b2 b2:b3 b3:b4 b4:c4 d4:d5 d5:c5 c5-a2 a2:a4 a4-g2 g2:g3
proved: true
nudge: A twin who is tucked into the far corner of the hall can be pushed from behind the glass, and comes out sideways.
ideas:
  - side-door
  - through-the-fence
  - wrong-way
