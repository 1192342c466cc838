format: 2
replaces: miniatures-2/23-rams-horns
name: Rose Window
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: A Chromate that comes round the rim can knock a second one home, once both are in the right places.
ideas: [relay, two-birds, step-aside]
board: |
  _ Fs  .  7 _
  F .Ss .S . 7s
  . .   #  . .G
  L .S  .  . J
  _ Ls  .S J _
solution: e3-e2 e2:d2 d2-d1 d1:d5 d5-e4 e4:a4
proved: true
