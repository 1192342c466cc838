format: 1
name: Clockwork
theme: temple
camera:
  yaw: 20
  pitch: 52
  zoom: 1
intro: Behind the Pendulum is the Escapement, which nobody had oiled. The key fitted. The hammer fitted too, after a fashion. Lord Inertia held the lantern.
ending: Something went tick, and the whole land held its breath for the other half.
board: |
  _ # _  # _  _  _ _ _  _   _
  # F .  . .  7  _ _ _  _   _
  _ . .G # .S .  # _ #  _   _
  # . .  . .  .  . . .S ~7  #
  _ L .  . .  .s . # .  .   _
  _ _ #  _ #  .  . . .  .|n #
  _ _ _  _ _  ~L . . .s ~J  _
  _ _ _  _ _  _  # _ #  _   _
solution: c3-e5 e5:e4 e4:g4 h4-f7 f7:j7 j6-b2 b2:d2 d2:f2 f2:d2 b2:f2 f2-f6 f6:f7
proved: true
