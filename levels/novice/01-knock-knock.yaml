format: 2
name: Knock, Knock
theme: ember
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _  _  .   .   .   _   _
  _  #  .   .|n .|n #   _
  #  .  .   .   .   .|e .
  .s .S .|w .   .   .|e .G
  .  .  .   .|s .   .   .
  #  .  .   .S  .   #   _
  _  #  .   .s  #   _   _
solution: g4-f4 f4:d4 c4-d4 d4:d5
proved: true
nudge: A Fence keeps you out, but your strike need not stay on your side of it.
ideas:
  - through-the-fence
