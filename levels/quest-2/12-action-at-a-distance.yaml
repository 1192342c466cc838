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
  # _   _ #1   #1 _ _  #
  F .S  . .|e  .  . .S 7
  . .G* . .|e  .  . .G .
  L .   . .s|e .s . .  J
  # _   _ #    #  _ _  #
solution: b3-d2 d2:c2 c2:b2 b2-a2 g3-e2 a2:d2 d2:a2 a2:a4 f2:h2 h2:h4
proved: true
