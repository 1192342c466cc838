format: 1
name: Toll Bridge
theme: meadow
camera:
  yaw: -12
  pitch: 52
  zoom: 1
intro: The bridge over the River Fluxion has a hump in the middle and a troll underneath. He wanted no money, only to see somebody get over it properly.
ending: The troll gave it nine out of ten.
board: |
  _   _  _   _  _  ~  ~   ~  _  _  _   _  _
  F1  .1 .1  71 _  ~  ~   ~  _  F1 .1  .1 71
  .1  .1 .1  .1 _  _  _   _  _  .1 .1  .1 .1
  .1  .1 .S1 .1 <1 .2 .G2 .2 >1 .1 .S1 .1 .1
  .s1 .1 .1  .1 _  ~  #   ~  _  .1 .1  .1 .s1
  L1  .1 .1  J1 _  ~  ~   ~  _  L1 .1  .1 J1
  _   _  _   _  _  ~  ~   ~  _  _  _   _  _
solution: g4:i4 j4:g4 d4-c2 c2:a2 a3-k2 k2:m2
proved: true
