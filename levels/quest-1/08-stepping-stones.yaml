format: 1
name: Stepping Stones
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
intro: Beyond the bridge the road gave up and became a marsh. The stones were firm, and everything between them was not.
ending: Only Opposite got wet, and he had meant to.
board: |
  # _  #  _  _  _  _  _  _  _  _
  _ F  .  ~  ~  .G .s ~7 _  #  _
  _ .  .  ~  ~  .S .  ~  ~7 _  _
  _ ~L ~  ~  ~  ~  ~  ~  ~  ~7 _
  _ _  ~L ~  .  .S ~  ~  .  .  _
  _ #  _  ~L .s .  ~  ~  .  J  _
  _ _  _  _  _  _  _  _  #  _  #
solution: f2:d2 b3:c3 e3-f3 f3:f4 f4:j4 g6:g5
proved: true
