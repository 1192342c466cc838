format: 2
name: Locked Out
mods: [paint, gold-only]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The one who ends on the Silver Circle need not have started silver.
board: |
  .              .  . _  _ _
  P(colour=gold) .S P ~s Y .
  .              .g . _  _ .G
  .              .  . _  _ _
solution: f3:f2 f2:d2 a2:b2 b2-b3
proved: true
