format: 2
replaces: student/10-between-two-lakes
name: Backhand
actions: [shoot]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Aim away from the Silver, and let the slope turn you round.
ideas: [back-stroke]
board: |
  #  .  . #
  .g .G ~ ~s
  .  .G ~ ~S
  .  .  . ~
  .  .  . ^
  #  .g . #
solution: b3:b4 b2:b4 b4:c4 d4:d5 d4:b4 a4:a3
proved: true
