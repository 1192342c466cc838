format: 1
name: Change of Command
mods: [paint]
theme: temple
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: Whoever is gold takes the orders.
    x: 0.5
    y: 0.86
board: |
  .  .              . #              .  . .G
  .  .              . P(colour=gold) .S . .
  .g P(colour=ruby) . #              .  . .
  .  .r             . #              .  . .
solution: g1-g2 g2:f2 d2:c2 b2:b3 f2:c2 a2-a3
proved: true
