format: 2
replaces: miniatures-2/23-rams-horns
name: Rose Window
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: Knock one Chromate off its Circle, so that you can strike it from the rim and fill two Circles at once.
ideas: [step-aside, two-birds]
board: |
  _ Fs  .  7 _
  F .Ss .S . 7s
  . .   #  . .G
  L .S  .  . J
  _ Ls  .S J _
solution: e3-e2 e2:d2 d2-d1 d1:d5 d5-e4 e4:a4
proved: true
