format: 2
name: Contraflow
mods: [one-way]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: No Chromate can go against the arrow, but something else can.
board: |
  _ _ . .Gg  _  _ _ _  _
  _ _ . .    _  _ _ _  _
  . . . .S   _  _ _ _  _
  . . . O(w) .S ~ ~ ~s O(w)
solution: d1:d2 d2-b4 b4:c4 c4-d1
proved: true
