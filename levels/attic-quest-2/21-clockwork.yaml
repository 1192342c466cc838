format: 2
name: Clockwork
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
chapter: The Grey Court
cast: {c3: pippin, e3: equal, i4: opposite}
props:
  - {prop: gear, at: [7.6, 1.4], size: 1.7}
  - {prop: gear, at: [9.7, 1.5], size: 1.2, colour: '#b87848'}
  - {prop: gear, at: [-0.4, 5.8], size: 1.5}
  - {prop: lord-inertia, at: i3}
  - {prop: lantern, at: k4}
  - {prop: oil-can, at: d1}
  - {prop: key, at: b1, up: 0.2}
  - {prop: hammer, at: [3.4, 7.8], up: 0.1, size: 1.2}
  - {prop: iris, at: a2}
  - {prop: clock, at: [12.4, 2.6], size: 1.3}
before:
  - Behind the Pendulum is the Escapement, which nobody had oiled.
  - iris: The key fits. The hammer fits too, after a fashion.
  - lord-inertia: Is there anything that I can do? I am good at holding still.
  - pippin (happy): You can hold the lantern.
after:
  - Something went tick, and the whole land held its breath for the other half.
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
