format: 1
name: Cramped Quarters
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F .  _    _     .   ~7
  .G .s _    _     .s  .S
  .x .S #    #     .   .x
  .s .  .    .     .   .s
  #  ~L ~J|w ~LS|e ~JS #
solution: a2:a1 b1:b2 b2:b3 b3-e3 e3:e4 e4:f4 f4:e4 e4:e2 e1:f1 f1:f2 f2-e4 e4:d4 d4:d5 d5-e5 e5:e4 e4:c4 c4:c5 c5-b5 b5:b4
proved: true
