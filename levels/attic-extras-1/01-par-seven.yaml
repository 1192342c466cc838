format: 1
name: Par Seven
actions: [shoot]
theme: meadow
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Shoot only, and nobody to hit. Mind the water.
    x: 0.5
    y: 0.17
board: |
  _ _  _ F   . . .   7 _  #
  F .  . .|e ~ ~ .   . .  .
  . .  . .   ~ ~ .|e . .g .
  . .G . .   # # .   . .  .
  L .  . J   _ _ L   . ~  J
solution: b4:c4 d4:d2 e1:h1 h4:g4 g4:h4 i4:i5 i5:i4
proved: true
