format: 2
name: Yarby's Swerving Shield
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  ~Fs .  .S .g ~7G
  .s  .S .  .  .
  _   ~L .  ~J _
  _   _  .  _  _
solution: e1:e2 e2:c2 c2:d2 e2:e1 d1:c1 c1-d1
proved: true
