format: 2
name: Rowley's Giddy Hourglass
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload]
board: |
  .|e .s .  .  .  . .|w
  #   .s .  .G .  . #
  _   .s .  .  .S . _
  _   _  .  .  .  _ _
  _   .  .S .  .  . _
  .   .  .  .S .  . .
  .   .  ~J .  ~L . .
solution: d2-c3 c3:c4 c4-a7 a7:c7 c7:c5 c5-f6 f6:e6 e6-a7 a7:c7 c7:c5 c5-e1 e1:e2 e2:e1 e1:d1 d1-e1 e1:e3 e3:d3 d3-g6 g6:f6 f6:e6 e6-a7 a7:c7 c7:c5 c5-e2 e2:d2
proved: true
