format: 2
name: Stanwin's Swerving Pavilion
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, cradle]
board: |
  _  _  _ _    ~F|s . . ~7s
  _  _  _ _    .S   . . .s
  _  _  _ _    .S   . . .s
  ~F .  . .    .G   . . ~J
  .  .  . .    _    _ _ _
  .  .S . .S   _    _ _ _
  ~L .  . ~J|n _    _ _ _
solution: e4:b4 b7:d7 d7-a7 a7:a4 c4:e4 e4:g4 h4-g1 g1:f1 e1-h4 h4:f4 f4-a7 a7:a4 b4:e4 e4-d6 d6:c6 c6:c7 c7:a7 a7:a4 a4:d4
proved: true
