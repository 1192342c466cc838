format: 2
name: Volunteer
mods: [pit]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Any Chromate will fill a pit, even one that is already home.
board: |
  . .S .   .G _  _
  . .  .Gg U  .S .s
  . .  .   .  _  _
solution: c2-b2 b2:c2 d1-c2 c2:d2 d2-c2
proved: true
