format: 2
name: Trading Places
mods: [paint]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The silver cannot be struck to its Circle, but it could walk there if it were gold for a while.
board: |
  .Gg            .  . .
  P              .  . .
  P(colour=gold) .S . .s
solution: a1-d3 d3:c3 a3-d3 c3-a1
proved: true
