format: 1
name: Stepping Stones
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
intro: Beyond the bridge the road gave up and became a marsh. The stones were firm, and everything between them was not.
ending: Only Opposite got wet, and he had meant to.
board: |
  . . ~ ~  .  .s _ _ _
  . . ~ ~  .S .G _ _ _
  _ ~ ~ ~  ~  ~  ~ _ _
  _ _ ~ ~  ~  ~  ~ ~ _
  _ _ _ .  .S ~  ~ . .
  _ _ _ .s .  ~  ~ . .
solution: f2-g5 g5:f5 f5:e5 e5:e4 e3-c1 c1:d1 d1:d2
proved: true
