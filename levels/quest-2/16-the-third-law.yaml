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
  _ _   _   _ _ #2 _ _ _  _   _
  _ F   .G* . . .s . . .G 7   _
  F .   .   7 _ #  _ F .  .g  7
  . .   .   . _ #  _ . .g .   .
  L .|e .   J _ #  _ L .S .|w J
  _ _   _   _ # #  # _ _  _   _
solution: i2-k3 c2:h2 k3:k5 k5-i5 i5:h5 h5:h4 h4:h5 i5:i4 j5:j2 j2-j3
proved: true
