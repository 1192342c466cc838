format: 2
name: Firing Range
actions: [tilt]
mods: [laser, one-way]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: There is a silver too many, and only what stops in the beam is hit.
board: |
  _    .  .  .   .
  Z(e) .  .  .   .
  _    .  .  .G  .
  _    .S .g .Ss O(w)
solution: W N S E
proved: true
