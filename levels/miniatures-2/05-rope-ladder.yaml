format: 2
replaces: miniatures-2/05-dumbbell
name: Rope Ladder
theme: ember
camera:
  yaw: -14
  pitch: 54
  zoom: 1
nudge: The Chromate in the far corner can give up its Circle, because the queue can send another to fill it.
ideas: [move-along, bent-line, undisturbed]
board: |
  Fg  .S  .   .  . . 7
  .s  _   .   _  . _ .Gs
  LSs .Ss .Ss .S . . JSs
solution: g2-e3 e3:f3 f3-e1 e1:c1 c1-d1 d1:a1
proved: true
