format: 2
name: Brookland's Divided Goblet
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Circle that a Chromate reaches first may be meant for another.
ideas: [musical-chairs, split-a-pair]
board: |
  .1 .1 >   .   .   <  .1 .1
  .1 .1 .g  .   .G  .  .1 .1
  .s .s .Ss #   #   .  .  .
  #  .  .   .   .   .  .  #
  _  #  .S  .   .   .S #  _
  _  #1 .   .|w .|e .  #1 _
  _  .1 >   .|w .|e <  .1 _
solution: W S E N W S W N
proved: true
