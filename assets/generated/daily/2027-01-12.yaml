format: 2
name: Wakeward's Polished Fort
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The easy shot is right, but not yet.
ideas: [shut-the-door]
board: |
  . .G  #  .g .
  . .   .  .  .
  # .   .  .  #
  ~ ~S  ~S ~s ~
  . .Gs #  .  .g
solution: b5-a4 b1:b3 b3-e4 a4:b4 b4-d1 e4:e5
proved: true
