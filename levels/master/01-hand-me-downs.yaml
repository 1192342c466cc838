format: 2
replaces: master/01-frozen-plateau
name: Hand-Me-Downs
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Both that start at home are wanted elsewhere, and others will take their places.
ideas: [sacrifice, move-along, undisturbed]
board: |
  _ _   .  .   .   .  _
  . _   .  _   .   _  _
  . .   .  .S  .Ss .S .Gs
  . _   .  _   .s  _  .
  . .Ss .S .Ss .   .  .
  _ _   .  _   .   _  .
  _ .   .  .   .   _  _
solution: g3:g4 g5:e5 e5-f5 f5:e5 e5-e1 e1:e2 e2-a3 a3:c3
proved: true
