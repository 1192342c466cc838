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
  _ _ ~  _ ~ _  _ _  _  _ _  _
  _ _ _  ~ _ _  _ _  _  _ _  _
  _ _ _  _ _ _  _ _  _  _ _  _
  _ F .  . . .  7 _  _  _ F  7
  F . .  ~ ~ .  . 7  _  F .S .
  . # .  . . .s . .  .s . .  J
  L . .S . . .  . .G J  _ _  _
  _ L .  . . .  J _  _  _ _  _
solution: h7:d7 d7:f7 h7:a7 a6-l6 l6:l4 k4-l4 l4:l6 l6:j6
proved: true
