format: 1
name: The Devious Pavilion 3.4
theme: meadow
camera:
  yaw: -12
  pitch: 54
  zoom: 1
board: |
  # _  _ _  _  _  #
  _ F  . .g .  7  _
  _ ~  ~ .  ~  ~  _
  _ .s . .  .S .G _
  _ ~  ~ .  ~  ~  _
  _ L  . .  .  J  _
  # _  _ _  _  _  #
solution: f4:f5 e6:e5 e5:f5 f5:f3 f2:d2
proved: true
