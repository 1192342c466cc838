format: 2
name: Out of Order
mods: [conveyor]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The run-up that you need keeps being pulled from under you. When does a belt stand still?
board: |
  .   _ _  _
  K   . .S .s
  .S  . _  _
  .   . _  _
  .Gg . _  _
solution: a5:a4 a4:a3 a2:b2 b2-a5
proved: true
