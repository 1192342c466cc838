format: 2
replaces: quest-2/04-bicycle-made-for-two
name: Bicycle Made for Two
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: On a tandem you take turns, so one of you pushes the other off, and is pushed home in return.
ideas: [leapfrog, rescue, passenger]
chapter: Lake Uniform
cast: {a4: pippin, e5: equal, g4: iris}
props:
  - {prop: tandem, at: d1, up: 0.1, size: 1.7}
  - {prop: signpost, at: [0, 2.6], size: 1.4}
  - {prop: lamp-post, at: [7.4, 2.3], size: 1.4}
  - {prop: snowman, at: [9, 4.2], size: 1.2}
  - {prop: basket, at: [-0.8, 5]}
  - {prop: books, at: b1, size: 0.7}
before:
  - They borrowed a tandem from the Librarian, who stamped it.
  - iris (happy): I'm stuck under the mudguard. You push me, and then I'll push you.
  - pippin (happy): Is that how they work?
  - equal (glad): I'll be in the basket!
after:
  - It was the happiest afternoon of the whole emergency.
board: |
  _  # # _ _  #1 #
  _  _ . . .s _  _
  F  . . _ .  .g 7
  .G # . . .  #  .Ggx
  L  . J _ LS .  J
solution: a4-f3 f3:g3 g5:f5 f5-g5 g5:e5 e5:g5
proved: true
