format: 2
replaces: miniatures-1/19-skating-ledge
name: Granny Knot
theme: temple
camera:
  yaw: 20
  pitch: 54
  zoom: 1
nudge: A strike that curls right round comes back through the Chromate that made it, heading a new way.
ideas: [knot]
board: |
  _ .  .s  .  _
  . .  .   .  .
  . #  .Sx #  .
  . .G .   7S .
  _ .g LS  JS _
solution: b4:a4 a4:c4 c4-b5
proved: true
