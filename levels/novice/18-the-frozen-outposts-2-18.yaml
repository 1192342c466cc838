format: 1
name: The Frozen Outposts 2.18
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  _  _ _ _ _  _ _  _ _ _ _ _ . _
  _  ~F . . . .  . .  . . . . . . .
  _  .  _ _ _ _  _ _  _ _ _ _ _ . _
  _  .  _ _ _ _  _ _  _ _ _ _ _ . _
  .  .  . . . .  _ _  _ _ _ _ _ . _
  .G .  . . . .  ~ .S . . . . . . _
  .  .  . . . .  _ _  _ _ _ _ _ . _
  _  .  _ _ _ _  _ _  _ _ _ _ _ . _
  _  .  _ _ _ _  _ _  _ _ _ _ _ . _
  _  ~L . . . .s . .  . . . . . . .
  _  _  _ _ _ _  _ _  _ _ _ _ _ . _
solution: a6-n6 n6:i6 i6-m2 m2:c2
proved: true
