format: 1
name: The Whale's Favour
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: A whale offered them a lift, if they would see to an itch on her back. "Left a bit," she said, for most of the afternoon.
ending: She set them down on the northern shore, and sighed a fountain.
board: |
  _ _ ~  _  ~ _  _  _ _  _ _ _
  _ _ _  ~  _ _  _  _ _  _ _ _
  _ _ _  _  _ _  _  _ _  _ _ _
  _ F .  .  . .  7  _ _  _ . 7
  F . .  ~  ~ .  .  7 _  F . J
  . # .S .  . .  .  . .s J _ _
  L . .  .S . .  .G J _  L 7 _
  _ L .  .  . .s J  _ _  _ _ _
solution: g7-h5 h5:a5 c7:c8 c8:c7 c7:e7 f7:a7 b5:f5 f5:f6 f6:g6
proved: true
