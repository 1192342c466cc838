format: 2
name: Pemgate's Twisted Clover
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The strike that seems to spoil everything may come just too late to matter.
ideas: [instant, head-on]
board: |
  F .   . #  Fs .    7
  . .|w . #  .s .G|n .
  L .   . .S .s .    .
  # #   . .S .  #    #
  . .   . .S .  .g   7
  . .|s . #  .  .|e  .
  L .   J #  .  .    J
solution: E W W S E N E N
proved: true
