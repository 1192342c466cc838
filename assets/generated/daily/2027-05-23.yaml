format: 2
name: Marvale's Rolling Horseshoe
theme: glacier
camera:
  yaw: -14
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload, wrong-way]
board: |
  F2  .2 _  _  _  _  _ .2 72
  .2  .2 _  _  _  _  _ .2 .2
  .2  .2 _  _  _  _  _ .2 .2
  v1  .1 _  _  _  _  _ .1 v1
  ~1  ~1 _  _  _  _  _ ~1 ~S1
  ~S1 ~1 _  _  _  _  _ ~1 ~1
  v   .  #  _  _  _  # .  v
  L   .  .s .s .s .S . .  J
  #   .  .G .  #  .  . .  #
solution: c9-d8 d8:a8 a8-b1 b1:a1 a1:a2 a2-d8 d8:e8 e8-i8 i8:i6 i6-h1 h1:i1 i1:i2 i2:i4 i8:h8 h8:g8
proved: true
