format: 2
name: Waste Disposal
mods: [pit, teleporter]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: One silver is only in the way, and the pads can put you behind it.
board: |
  _   . T(link=a) .s _
  .   U .S        .S T(link=a)
  .Gg . .         .  .
solution: a3-e2 c1:d1 d1:c1 e2-a2 a2:c2 c2-a3
proved: true
