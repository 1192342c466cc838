format: 2
name: Foot in the Door
mods: [pressure-plate]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A gate that shuts on a Chromate does not hold it, and does not stop a strike.
board: |
  . . .         .G #         .  .  .
  . . Q(link=a) .S H(link=a) .s .S .s
  . . .         .  #         .  .  .
  . . .         .  _         _  _  _
solution: d1-b2 b2:c2 c2-b2 b2:d2
proved: true
