format: 2
name: Fenwick's Frozen Clover
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  .  .  _  .  .
  ~  .g .S .s ~
  _  .  .  .  _
  ~s .S .  .  ~G
  .  .  _  .  .
solution: e4:c4 c4-a2 a2:b2
proved: true
