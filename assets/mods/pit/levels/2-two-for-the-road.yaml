format: 1
name: Two for the Road
mods: [pit]
theme: ember
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: One must go into the pit, so that the other can get home.
    x: 0.5
    y: 0.86
board: |
  _ _ .  .  .  _ _ _
  . . .  .  .  _ _ _
  . . .G .S .S U . .s
  . . .  .  .  _ _ _
  _ _ .  .  .  _ _ _
solution: c3-b3 b3:c3 c3:b3 a3:c3 c3:e3
proved: true
