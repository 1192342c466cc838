format: 2
name: Bicycle Made for Two
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
chapter: Lake Uniform
cast: {a5: pippin, i5: iris, e5: equal}
props:
  - {prop: tandem, at: e1, up: 0.1, size: 1.7}
  - {prop: signpost, at: [0, 3], size: 1.4}
  - {prop: lamp-post, at: [9.4, 2.6], size: 1.4}
  - {prop: snowman, at: k5, size: 1.2}
  - {prop: basket, at: [-0.8, 6]}
  - {prop: books, at: b1, size: 0.7}
before:
  - They borrowed a tandem from the Librarian, who stamped it.
  - iris (happy): I'll steer.
  - pippin (happy): I'll pedal.
  - equal (glad): I'll be in the basket!
after:
  - It was the happiest afternoon of the whole emergency.
board: |
  _   # # _  _  _  #1 # _
  _   _ . _  _  _  .  _ _
  _   _ . .  .  .  .s _ _
  ~F  . . ~7 _  ~F .g . ~7
  .G* # . .  .S .g .  # .G
  ~L  . . ~J _  ~L .  . ~J
solution: a5-c5 c5:d5 i5:i6 g6:f6 d5:e5 f6-g6 g6:g5 g5:g4
proved: true
