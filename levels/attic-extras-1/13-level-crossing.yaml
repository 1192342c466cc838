format: 1
name: Level Crossing
theme: ember
camera:
  yaw: -16
  pitch: 52
  zoom: 1
messages:
  - text: The express leaves as soon as you step off the line. Time your Shoot to cut it off.
    x: 0.5
    y: 0.17
board: |
  #1 _ _ _  ~F ~ ~7 _  _  _
  vS _ _ _  ~  # ~  _  _  _
  ~G . . .S ~J _ ~  _  _  _
  ~  _ _ _  _  _ ~  _  _  _
  ~L ~ ~ ~  ~  ~ ~  ~  ~7 _
  _  _ _ _  F  . .  .  .  7
  _  _ _ _  .  . .g .s .  .s
  _  _ _ _  L  . .  .  .  J
solution: a3:c3 c3:b3 a3:a4 e5-e7 e7:f7 f7:g7
proved: true
