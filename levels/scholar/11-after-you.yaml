# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/14-gap-in-the-fence
name: After You
theme: glacier
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The one on the slope will slide right past its Circle, unless something faster cuts across its nose.
ideas: [right-of-way]
board: |
  _  _  ~F ~ . ~  ~7 _
  .1 >S ~S ~ ~ ~s ~  .
  _  .  .  . . _  ~  _
  _  .s .S . . _  .s _
  _  .  .G . . _  _  _
solution: c5-e4 e4:d4 d4-c5 c5:c3
proved: true
