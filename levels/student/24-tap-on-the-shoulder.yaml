format: 2
replaces: student/23-cocktail-hour
name: Tap on the Shoulder
theme: temple
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Whatever you send off round the track will soon be coming up behind you.
ideas: [from-behind, in-your-wake]
board: |
  _   _ .  _   _
  ~F  ~ .  ~   ~7s
  ~   # .  #   ~
  ~LS . .g .Ss ~J
  _   . .  .G  _
solution: d5-a2 a2:e2 c4-e4 e4:c4
proved: true
