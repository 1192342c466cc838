format: 2
name: Walmore's Devious Cog
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The easy shot is right, but not yet.
ideas: [shut-the-door]
board: |
  _ .  _  .  _
  . .g .s .  .G
  _ F  .S 7  _
  . .  .  .  .
  _ Lg .s JS _
  . .  .  .  .
  _ .  _  .G _
solution: e2-b2 d7-c6 c6:c4 c4-d3 d3:d4 d4-b5
proved: true
