format: 2
name: Dunstead's Barred Bridge
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: You need not be on the same side as the Chromate that you want to move.
ideas: [through-the-fence]
board: |
  . .   _   _   _   .s  .s
  . .   .   .G  .S  .   .S
  . .|n .|n .|n .|n .|n .
  . .   _   _   _   .   .
solution: d2-c2 c2:d2 d2-f4 f4:f3 f3-g4 g4:g3
proved: true
