format: 2
nudge: Arrive with almost nothing left, and each Silver Chromate creeps along by just one tile.
ideas:
  - stop-on-a-slide
  - move-along
name: Strictly Marginal
actions: [shoot]
theme: ember
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  . . .G . .
  ~ . .g . ~
  ~ . .  . ~s
  . . .  . .Ss
  L ~ ~  ~ JS
solution: c1:c3 c5:b5 a4:a5 d5:c5 a4:a5 d5:c5 a4:b4 c4:c3
proved: true
