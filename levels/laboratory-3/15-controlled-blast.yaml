format: 2
name: Controlled Blast
actions: [tilt]
mods: [chain-bomb, gold-only]
theme: neon
camera:
  yaw: 0
  pitch: 70
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: One silver is too many, and the door lets only one of the others by.
board: |
  . .  . .
  . B  . .Ss
  Y .  . .G
  . .S . .g
solution: N W S E
proved: true
