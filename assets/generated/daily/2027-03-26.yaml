format: 2
name: Rushhill's Curling Wreath
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Nothing slows down on a Slide. But what if it arrives with nothing left?
ideas: [stop-on-a-slide]
board: |
  #  .  .  . .   #
  .  .  .  . .s  .
  .  .G #  # .S  .
  ~L .s .S . .   ~Js
  #  ~L .  . ~JS #
solution: b3:b5 d5-f2 f2:f3 f4-a2 a2:a4 b4:b5 d5:e5 e4:d4
proved: true
