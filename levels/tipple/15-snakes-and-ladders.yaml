format: 2
replaces: tipple/11-give-and-take
name: Snakes and Ladders
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The bends turn up into down, so a second push the same way brings them back.
ideas: [against-the-tilt, tilt-again]
board: |
  .  .  _ _  .   .
  .  .  . .S .   .
  _  ~F . .S ~7G _
  .g .  . L  .s  .s
  .  .  _ _  .s  .S
solution: S S N S W S N N
proved: true
