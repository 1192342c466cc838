format: 1
name: The Last Grain
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: One grain of the seventy-fifth year was still stuck in the neck of the Hourglass. Lord Inertia looked at it for a long time. Then he asked the twins if they would be so kind.
ending: Tock.
board: |
  #2 #2 #2  #2 #2  #2 #2
  F1 .1 .1  .1 .1  .1 71
  L1 .1 .1  .1 .1  .1 J1
  _  L1 .S1 .1 .S1 J1 _
  _  _  _   v  _   _  _
  _  ~F .   ~G .   ~7 _
  ~F .s .   .  .   .s ~7
  ~L .  .   .  .   .  ~J
  #  #  #   #  #   #  #
solution: d6-f3 f3:f4 f4-d2 d2:d3 d3:c3 b3:b4 b4-d2 d2:d3 d3-g8 g8:e8 e8:g8 e7-g8 g8:c8
proved: true
