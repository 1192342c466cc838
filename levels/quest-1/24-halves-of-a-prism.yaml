format: 1
name: Halves of a Prism
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: Iris had already taken the door off. "I was about to rescue you from the stairs," she said. They fitted the two halves together, and the grey room filled with colours.
ending: But outside, the Pendulum still hung straight down. Their story goes on in Quest 2.
board: |
  _ _ _ _   _  #    _   _   _  _ _
  _ _ _ _   #  .    #   _   _  _ _
  _ _ _ #   .  .    .   #   _  _ _
  _ _ _ #   .  ~    .   #   _  _ _
  _ _ # .   .S ~    .   .   #  _ _
  _ # . .|e .G .g|n .Gs .|w .g # _
  # # # #   #  #    #   #   #  # #
solution: g6-e3 e6:f6 e3:e4 g6-c6 c6:d6 e4:e5 d6:c6 c6:d6 d6-h6 e6:f6
proved: true
