format: 1
name: The Third Law
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: 'It was a pair of scales, and it was Iris pushing from the other side. On the beam was written: NOBODY TOUCHES WITHOUT BEING TOUCHED.'
ending: The twins bumped into each other and, for once, both stood still.
board: |
  _ _  _ _  _ #2 _  _ _  _  _
  _ F  . .S . .s .g . .g 7  _
  F .G . 7  _ #  _  F .  .G 7
  . .  . .  _ #  _  . .  .  .
  L .  . J  _ #  _  L .  .  J
  _ _  _ _  # #  #  _ _  _  _
solution: b3:b4 b5:b2 c2:e2 e2:g2 g2-j5 j5:j4 j3:j2 j2:i2 i2:h2 j4:j2
proved: true
