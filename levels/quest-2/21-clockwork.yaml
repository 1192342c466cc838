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
  _ # _  #  _ _  _  _ _  _  _
  # F .  .  . 7  _  _ _  _  _
  _ . .S #  . .  #  _ #  _  _
  # . .  .S . .  .  . .  ~7 #
  _ L .  .  . .  .  # .  .s _
  _ _ #  _  # .  .  . .  .  #
  _ _ _  _  _ ~L .s . .G ~J _
  _ _ _  _  _ _  #  _ #  _  _
solution: i7-b4 b4:c4 c4:b4 b4:d4 d4-c5 c5:c4 c4:f4 f4:d4 b4:b2 b2:d2 d2:f2 f2:f4
proved: true
