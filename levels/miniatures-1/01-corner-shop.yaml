format: 2
nudge: No Shoot of your own stops on the Gold Circle, but a strike can go right round the corner and come back to you.
ideas:
  - knot
name: Corner Shop
actions: [shoot]
theme: neon
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  v  . Fs 7Ss
  .G . .  JS
  .  . .g .
  .  . .  <
solution: a2:c2 c3:b3 a3:a2 a2:c2
proved: true
