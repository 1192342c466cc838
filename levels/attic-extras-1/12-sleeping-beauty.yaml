format: 2
nudge: She is more use if you knock her from one bed to another before you wake her.
ideas:
  - burial
  - cradle
name: Sleeping Beauty
theme: meadow
camera:
  yaw: 16
  pitch: 52
  zoom: 1
messages:
  - text: The gold under the Cover cannot wake until something knocks her out of bed.
    x: 0.5
    y: 0.17
board: |
  # _  F  .G* 7  _ #
  _ F  .  .s  .  7 _
  F .g .  .Sx .  . 7
  . .  .x .Gx .x . .
  L .g .  .x  .  . J
  _ L  .  .   .  J _
  # _  L  .   J  _ #
solution: d1:d2 d2-g3 g3:e3 e3:g3 g5:e5 b5:b4 e5-f6 f6:b6
proved: true
