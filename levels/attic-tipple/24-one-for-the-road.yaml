format: 2
name: One for the Road
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  _   _ .S _ _   _
  _  .G1 . .  . .g1 _
  .1 .S1 . .  . .S1 .S1
  _  Ls1 > .s < Js1 _
  _  _   _ .s _ _   _
solution: W S E S W N E S S W N S S E E S W S S E N S S S
proved: true
nudge: Push down again and again, and the bowl will throw one of them up the other side.
ideas:
  - against-the-tilt
  - tilt-again
  - head-on
