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
  #2 #2 #2  #2  #2  #2 #2
  F1 .1 .1  ~s1 .1  .1 71
  L1 .1 .1  .s1 .1  .1 J1
  _  L1 .S1 .1  .S1 J1 _
  _  _  _   v   _   _  _
  _  ~F .   .G  .   ~7 _
  ~F .  .   .   .   .  ~7
  ~L .  .   .   .   .  ~J
  #  #  #   #   #   #  #
solution: d6-f2 f2:f4 f4:e4 e4:d4 d4:d3 d2:a2 a3-f4 f4:d4 d4:d5 d7:d5 d4-c2 c2:a2 a3:b3
proved: true
