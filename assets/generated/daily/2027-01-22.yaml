format: 2
name: Garfield's Giddy Cog
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Try sending it away from where it should go.
ideas: [u-turn]
board: |
  _ .  _ .   _
  . .  . .Ss ~7
  . .  . .S  ~J
  _ .G _ .s  _
solution: b4:b3 b2:c2 c2:d2 e2-d1 d1:d2 d2-a3 a3:b3 b3:c3
proved: true
