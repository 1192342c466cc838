format: 1
name: Two Bodies
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: They were married under the apple tree, with two rings that would not come apart. The troll gave it ten. The twins, who were both best man, had only to get everyone to the right place.
ending: And they went on as they were, happily, and nobody did anything about it. The End.
board: |
  _ _ # _  _  _  _  _  #
  F . . .  7  _  _  _  _
  . _ _ _  .  _  _  _  _
  . _ F .s .g .  .  .  7
  . _ . _  .  _  _  _  .G
  L . . .  J  _  _  _  .
  _ _ . _  _  _  _  _  .G
  _ _ L .  .g .S .s .S J
solution: i5:i4 i7-i4 i4:i8 i8:i4 i4:i8 h8:e8 e8-c6 c6:c8 c8:c6 c6:c5 c5:c8
proved: true
