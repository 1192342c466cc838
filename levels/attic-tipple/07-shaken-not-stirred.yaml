format: 2
name: Shaken, Not Stirred
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .g .s .   .  .   . .
  _  .s .|e .  .|w . _
  _  _  ~L  .S ~J  _ _
  _  _  _   .G _   _ _
  _  _  _   .  _   _ _
  _  .  .   .S .   . _
solution: N E N W S W
proved: true
nudge: They travel as a pack until something catches one of them and lets the rest go by.
ideas:
  - split-a-pair
