format: 2
replaces: miniatures-2/13-tray-of-marbles
name: Make Way
theme: glacier
camera:
  yaw: -8
  pitch: 54
  zoom: 1
nudge: A Chromate that is home has to make way for a while, and the one that pushed it will be pushed back out.
ideas: [step-aside]
board: |
  _ ~F .Ss . .Ss ~7 _
  . .  .   . .   .S ~7G
  . .  _   _ _   .  .s
  _ .  _   _ _   .  _
solution: g2-f4 f4:f3 f3-b4 b4:b2 b1-b2 b2:d2
proved: true
