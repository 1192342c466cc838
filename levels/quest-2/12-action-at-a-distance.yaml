format: 1
name: Action at a Distance
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: They could not touch, and they could barely shout. But each still had half a prism and one twin, and it turned out that a nudge on one side could be felt on the other.
ending: '"Meet me at the mirror," flashed Iris. "And eat something."'
board: |
  # _  _ #1   #1 _ _  #
  F .s . .|e  .  . .s 7
  . .G . .|e  .  . .G .
  L .  . .S|e .S . .  J
  # _  _ #    #  _ _  #
solution: b3-a4 a4:c4 g3-e4 c4:c3 e4:f4 f4:g4 g4:e4 c2:c3 c4:d4 f4:h4 h4:e4 c4:a4
proved: true
