format: 2
name: Mezzanine
actions: [tilt]
mods: [jump-pad, lift]
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: The two must change their order in the row, and only one of them can go upstairs.
board: |
  .1 .1 .1 .1 .1
  .1 .1 _  .1 .1
  E  .  .G A  .Ss
  .  .  .  .  .g
solution: E W N S E
proved: true
