# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/15-the-hall-of-mirrors
name: The Hall of Mirrors
theme: quest-mirrors
camera:
  yaw: 0
  pitch: 50
  zoom: 1
nudge: One reflection is missing from the ring. Once it is whole, who is the last in line?
ideas: [knot, burial]
chapter: The Palace of Reflection
cast: {a4: pippin, g7: iris, e4: equal, f4: equal, f5: equal, d5: equal, e7: opposite}
props:
  - {prop: mirror, at: b1}
  - {prop: mirror, at: d1, size: 1.15}
  - {prop: mirror, at: f1}
  - {prop: mirror, at: f3}
  - {prop: mirror, at: [-0.6, 3.6], turn: -40, size: 1.4}
  - {prop: mirror, at: [8.2, 4.2], turn: 40, size: 1.4}
  - {prop: candle, at: [1.6, 6.6], size: 1.3}
  - {prop: candle, at: [8.6, 6.6], size: 1.3}
before:
  - The Palace of Reflection has one room, many times over.
  - equal (startled): Four of me! And that one is going the wrong way. Opposite!
  - pippin (startled): And one of me has spectacles.
after:
  - She pushed on the glass. The push went all round the hall, and came back exactly as hard.
board: |
  _  #1 _   #1  _   #1  _
  .  .  .|e .g  _   _   _
  .  _  _   ~x  _   #   _
  .G .  .   .   .Ss 7Ss _
  _  _  _   LSs .x  JSs _
  _  _  _   .   .   .   _
  _  _  _   .s  .S  .   .G
solution: g7:f7 f7:e7 e7:e6 a4:c4
proved: true
