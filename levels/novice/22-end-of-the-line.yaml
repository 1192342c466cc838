format: 2
replaces: novice/19-tee-time
name: End of the Line
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The glide goes one tile too far, unless something is already standing there.
ideas: [backstop]
board: |
  .  ~s ~ ~ .S . .G
  .S #  # # #  . .
  .  .  . . .  . .g
  .  .  _ _ _  _ _
solution: g1-a4 a4:a3 a3-g1 g1:f1 f1-g3
proved: true
