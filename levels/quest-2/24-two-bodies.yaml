format: 1
name: Two Bodies
theme: meadow
camera:
  yaw: -20
  pitch: 52
  zoom: 1
intro: They were married under the apple tree, with two rings that would not come apart. The troll gave it ten. The twins, who were both best man, had only to get everyone to the right place.
ending: And they went on as they were, happily, and nobody did anything about it. The End.
board: |
  F .g .  .s  7 _  #
  . #  _  _   . _  _
  . _  F  .G* . .S 7
  . _  ~  #   ~ _  .
  L .  .  .G  J _  .
  _ _  .S _   _ #  .
  # _  L  .s  . .g J
solution: d3:e3 e3:f3 d5-c4 f3:d3 c3:g3 c5-a1 g3:g7 g7-f7 a1:a5 b5:e5 e4-b1
proved: true
