format: 2
name: Claybury's Swerving Fort
theme: ember
camera:
  yaw: 45
  pitch: 52
  zoom: 1
nudge: Make room before you make the shot.
ideas: [clear-the-runway]
board: |
  .  .  _  _  .   .
  .  .  ~F .  .S  .s
  _  .  .  .  .G  _
  _  .s .  .S ~JS _
  .s .  .  .S .   .
  .  .  _  _  .   .
solution: e3-b5 b5:c5 c5:c3 d2-e1 e1:e3 e3-b2 b2:b3 b3-e1 e1:e3 e3-d5 d5:c5
proved: true
