format: 2
name: Foxwick's Swerving Plaza
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A bend is also a place to stop.
ideas: [side-door]
board: |
  _  _ _  ~F .   . .
  _  _ _  .  .   . .
  .s . .  .S .Gs . .
  .  . .  .S _   _ _
  .s . .S ~J _   _ _
solution: e3:f3 g3:e3 e3:c3 c3-a5 a5:b5 b5:b4 b3:c3 c3-d2 d2:d4
proved: true
