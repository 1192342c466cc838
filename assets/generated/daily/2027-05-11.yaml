format: 2
name: Kelshaw's Hidden Diamond
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Gold Chromate that you cannot use is the one that you need.
ideas: [rescue]
board: |
  _ _  .  .   .   _   _
  _ .  .  .   .   .Gs _
  . .x .x .Gx .Sx .x  .
  _ .  .  .   .   .   _
  _ _  .  .   .   _   _
solution: f2-d1 d1:d2 d2-c2 d4-e5 e5:e4 c2:d2
proved: true
