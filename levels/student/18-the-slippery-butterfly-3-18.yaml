format: 1
name: The Slippery Butterfly 3.18
theme: ember
camera:
  yaw: -12
  pitch: 54
  zoom: 1
board: |
  .s . _   _ _   . .
  .  . ~7  _ ~F  . .
  .  . ~   ~ ~   . .
  .  . ~G  ~ ~   . .
  .  . ~   ~ ~   . .
  .  . ~JS _ ~LS . .
  .  . _   _ _   . .s
solution: c4-e4 e4:e5 e5-a6 a6:b6 b6:a6 a6:a4 a3:c3 g3:g5
proved: true
