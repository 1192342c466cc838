format: 2
nudge: The Gold Chromate behind the Fence can reach farther if its partner stands in the line.
ideas:
  - golden-link
  - through-the-fence
name: Paper Wall
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  _  .  #  .    _ _
  _  .s .  .  .|w  . _
  .G .  .  .S .G|w . .
  _  .  .S .  .|w  . _
  _  _  .  #  .    _ _
solution: e3-f3 f3:e3 a3-d4 e3-f4 f4:e4 d4-c5 e4-f2 c5:c4 c4-d2 f2:e2
proved: true
