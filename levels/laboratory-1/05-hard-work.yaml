format: 2
name: Hard Work
mods: [heavy-ball]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A heavy Chromate takes only half the momentum of a strike.
    x: 0.5
    y: 0.86
nudge: What is enough for the light one is half of what the heavy one needs.
board: |
  .G . . .S . .s
  .  _ _ _  _ _
  .  . . .V . .s
solution: a1:c1 c1-a3 a3:c3 c3:d3
proved: true
