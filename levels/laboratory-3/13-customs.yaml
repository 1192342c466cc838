format: 2
name: Customs
actions: [tilt]
mods: [gold-only, paint]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: 'Two silvers and two colours of Circle: one must change, and then the door tells them apart.'
board: |
  .g . #              .s .
  .  P Y              .S .
  .  . P(colour=gold) .  .
  .  . .S             .  _
solution: N E S W N
proved: true
