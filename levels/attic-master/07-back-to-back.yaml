format: 2
name: Back to Back
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .s . .G   .  .s .
  . .  ~ .S|n ~  .  .
  # #  ~ .    ~S #  #
  . .  ~ .S|s ~  .  .
  . .  . .s   .  .  .
solution: d1-g2 g2:f2 e2-a4 a4:b4 c4:c3 c3-e1 e1:d1 d1-e1 e1:e2 e2-g5 g5:f5 f5-e5 e5:e4 e4-c1 c1:d1
proved: true
nudge: The gentlest of knocks will leave each of them on the ice, where you can get behind it.
ideas:
  - stop-on-a-slide
