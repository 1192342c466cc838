format: 2
name: Marham's Giddy Ballroom
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  ~FS .Gs .g ~7
  .S  .   .S .
  .s  .   .  .
  ~Ls .S  .s ~J
solution: b1-c4 c4:c3 c3-d4 d4:d1 d1:c1
proved: true
