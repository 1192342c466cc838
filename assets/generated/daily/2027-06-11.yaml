format: 2
name: Calden's Divided Hourglass
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: One of your Gold Chromates is more use standing still.
ideas: [golden-link]
board: |
  .s .Ss .|e . .|w .  .
  _  .   .S  . .S  .s _
  _  _   .   . .G  _  _
  _  .   .   . .   .  _
  .  .   .   . .G  .  .
solution: e5:d5 c5:c3 c3:c2 c2:d2 e3-f1 d2:d1 f1:e1 e1-f1 f1:e1
proved: true
