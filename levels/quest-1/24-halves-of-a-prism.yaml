format: 1
name: Halves of a Prism
theme: neon
camera:
  yaw: 0
  pitch: 62
  zoom: 1
intro: Opposite had gone down while the others went up. At the top, Iris had already taken the door off. "I was about to rescue you from the stairs," she said. They fitted the two halves together, and the grey room filled with colours.
ending: But outside, the Pendulum still hung straight down. Their story goes on in Quest 2.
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
