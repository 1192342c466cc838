format: 2
name: Lindborne's Crooked Fort
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The strike that seems to spoil everything may come just too late to matter.
ideas: [instant, dead-heat]
board: |
  F 7 _ _  _  F 7s
  . . . .G .S . .
  . . . .  .  . .g
  L J _ _  _  L JS
solution: E N
proved: true
