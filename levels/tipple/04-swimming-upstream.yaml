format: 2
replaces: tipple/02-gentle-nudge
name: Swimming Upstream
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The bend will carry a Chromate up the board, even as everything else goes down.
ideas: [against-the-tilt]
board: |
  _  .  _ .  _
  .S .  . .S .s
  Ls .  . .  J
  _  .G _ .  _
solution: W S W S
proved: true
