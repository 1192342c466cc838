format: 2
name: Norton's Crooked Yard
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  . . FS 7S  .  .
  . . .  .s  .s .
  . . .  .Ss .S .Gs
solution: f3-c3 c3:c2 c2-b2 b2:c2 c2-b3 b3:c3 c3:c2 c2:c1
proved: true
