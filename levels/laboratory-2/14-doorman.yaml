format: 2
name: Doorman
mods: [teleporter, pressure-plate]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Someone has to stay on the plate, and the open gate is a place to stand as well as a way out.
board: |
  _ T(link=a) .S Q(link=b) _         _
  . .s        .S .         H(link=b) .g
  . .         .G T(link=a) _         _
solution: c3:d3 b1-b2 b2:b1 d2-e2 e2:d2 d2:e2
proved: true
