format: 2
name: Hazelstone's Winding Pavilion
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A bend is also a place to stop.
ideas: [side-door]
board: |
  FS .S . 7
  .  .  . .
  .  .  . .s
  .s .  . .G
  L  .  . J
solution: d4-d5 d5:d1 c1-a3 a3:a1 a1:c1
proved: true
