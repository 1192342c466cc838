format: 2
name: Signal Box
actions: [move, shoot, turn]
mods: [turntable, conveyor]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: A belt waits while its way is shut, and you decide when the way opens.
board: |
  F  . .Ss K(e) T(e)
  .S _ _   _    .s
  L  . .   .G   J
solution: d3:a3 turn:e1 a3:a1 a1:c1 c1:a1 a3:d3
proved: true
