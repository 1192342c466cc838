format: 2
name: Larkhurst's Crooked Horseshoe
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  .  . # .s  .
  .  . # .S  .
  .  . # .G  .
  .  . # .   .
  .s . . .Ss .
  #  L . JS  #
solution: d3:d4 d4:d3 d3:d4 d4-d3 d3:d5 d5:c5 c5-b6 b6:c6
proved: true
