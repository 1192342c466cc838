format: 2
nudge: A strike can go right round the corner and come back to you, so the far end of the queue is served first.
ideas:
  - bent-line
  - move-along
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
