format: 1
name: Viaduct
theme: temple
camera:
  yaw: -14
  pitch: 48
  zoom: 1
board: |
  _   .1  _  _  _ _ _ _  _  .1  _
  .1  .1  .1 .1 > . < .1 .1 .1  .1
  _   .1  _  _  _ _ _ _  _  .G1 _
  _   .1  _  _  _ _ _ _  _  .1  _
  .   v   .  _  _ _ _ _  .  v   .
  .   .   .  _  _ _ _ _  .  .   .
  .   ^   .  _  _ _ _ _  .  ^   .
  _   .1  _  _  _ _ _ _  _  .1  _
  .1  .1  .1 _  _ _ _ _  .1 .S1 .1
  .s1 .1  .1 _  _ _ _ _  .1 .1  .s1
  L1  .S1 J1 _  _ _ _ _  L1 .1  J1
solution: j3:j7 j8-i9 i9:i11 i11-c9 c9:c11
proved: true
