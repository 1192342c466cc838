format: 2
name: Elbow Room
mods: [chain-bomb]
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 0.95
nudge: The bombs guard nothing. Think of what they leave behind.
board: |
  . .   .  _  _ _
  . .Gs .S .  B B
  . .   .  .S . B
  _ _   .  .  _ _
solution: b2-a3 a3:c3 c3-e2 e2:d2
proved: true
