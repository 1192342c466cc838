format: 2
name: Rowland's Frozen Crown
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  _  .   _  .G . _ . _
  .  .   ~  .S . ~ . .
  .  .S  ~S .  . ~ . .
  .s .Ss ~s .  . ~ . .
solution: d1-e4 e4:d4 c4-d4 d4:d3 d3-b1 b1:b2 b2-a3 a3:b3 b3-e1 e1:e2 e2-h4 h4:f4
proved: true
