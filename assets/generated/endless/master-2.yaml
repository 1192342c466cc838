format: 2
name: Talridge's Linked Heart
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Being finished does not stop a Chromate from being useful.
ideas: [undisturbed, bent-line]
board: |
  _ .  .   _  _  .   .  _
  . .  .s  FS 7S .s  .  .
  _ LS .   .  .  .G  JS _
  _ _  Lsx .  .  Jsx _  _
  _ _  _   .  .  _   _  _
solution: f3-g1 g1:g2 g2-f1 f1:f2 f2-d4 d4:d3 d3-b1 b1:b2 b2-c1 c1:c2 c2-c3 c3:d3 d3-d4 d4:e4 e4-e3 e3:e2 e2-f3 f3:e3 e3-e4 e4:d4
proved: true
