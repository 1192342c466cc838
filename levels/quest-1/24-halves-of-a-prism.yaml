format: 2
name: Halves of a Prism
theme: quest-court
camera:
  yaw: 10
  pitch: 56
  zoom: 1
chapter: The Tower of Rest
cast: {e6: pippin, g6: iris, e5: equal}
props:
  - {prop: rainbow, at: [6, 0.9], up: 0.3, size: 1.35}
  - {prop: prism, at: f1, size: 1.3}
  - {prop: door, at: [0.8, 4.6], size: 1.3}
  - {prop: padlock, at: [2.4, 3.2]}
  - {prop: telescope, at: [10.4, 3.4], size: 1.5}
  - {prop: pendulum, at: [0.6, 1.4]}
  - {prop: candle, at: a7}
  - {prop: candle, at: k7}
before:
  - Opposite had gone down while the others went up. At the top, Iris had already taken the door off.
  - iris (happy): I was about to rescue you from the stairs.
  - pippin (fond): I brought your half back.
  - iris (fond): Then come here, and let's see if they still fit.
after:
  - They fitted the two halves together, and the grey room filled with colours.
  - But outside, the Pendulum still hung straight down.
  - iris: I suppose somebody ought to do something about that.
  - Their story goes on in Quest 2.
board: |
  _ _ _ _  _     # _    _ _ _ _
  _ _ _ _  #     . #    _ _ _ _
  _ _ _ #  .     . .g   # _ _ _
  _ _ _ #  .     ~ .    # _ _ _
  _ _ # .  .S    ~ .g   . # _ _
  _ # . .s .G*|e . .G|w . . # _
  # # # #  #     # #    # # # #
solution: e6-d6 g6-e3 e3:e4 d6-f6 e4-h6 h6:g6 f6-g4 g6:g5
proved: true
nudge: Neither of you can reach Equal alone, but one can stand between and pass the other's push along.
ideas:
  - golden-link
  - through-the-fence
