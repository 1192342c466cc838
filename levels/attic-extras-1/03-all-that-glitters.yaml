format: 2
nudge: A Gold Chromate that cannot get somewhere by itself can be knocked there by another.
ideas:
  - passenger
name: All That Glitters
actions: [shoot]
theme: temple
camera:
  yaw: 0
  pitch: 60
  zoom: 1
messages:
  - text: Three golds, no silver and no Moves.
    x: 0.5
    y: 0.17
board: |
  _ F  .G*|s .  .g|s 7 _
  F ~g .     #  .G   ~ 7
  _ L  .     .g .    J _
  _ _  L     .G J    _ _
solution: e2:e4 e4:c4 c2:c3 c3:b3 d4:e4 e3:b3 b1:e1
proved: true
