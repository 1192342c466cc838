format: 2
name: Loan Shark
theme: glacier
camera:
  yaw: -8
  pitch: 54
  zoom: 1
nudge: Both slippery Circles are full, but one of them must be emptied to make a buffer for the other.
ideas: [lend-a-buffer, backstop, move-along]
replaces: miniatures-2/01-trident
board: |
  _ . .Gg .   _ _   _
  . . .S  ~Ss ~ ~Ss .s
  _ . .   .   _ _   _
solution: c1-a2 a2:b2 b2:a2 a2:b2 b2-c1
proved: true
