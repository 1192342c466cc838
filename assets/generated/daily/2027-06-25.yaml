format: 2
name: Kirkcombe's Twisted Compass
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload]
board: |
  _ _ FS 7  _  _
  _ . .S .  .  _
  . . .  .  .s .s
  _ . .  .G .  _
  _ _ .  .  _  _
solution: d4:d2 d1-a3 a3:b3 b3:a3 a3:c3 c3:c4 c5:c2 c2-b3 b3:c3
proved: true
