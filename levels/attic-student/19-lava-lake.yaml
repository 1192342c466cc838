format: 1
name: Lava Lake
theme: ember
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  . ~7 _   _ _   ~F .
  . .  ~7  _ ~F  .  .
  . .  ~   ~ ~   .  .
  . .  ~G  ~ ~   .  .
  . .s ~   ~ ~   .s .
  . .  ~JS _ ~LS .  .
  . ~J _   _ _   ~L .
solution: c4:c3 a2:b2 c5-a7 a7:b7 b7-g2 g2:f2 e5-g7 g7:f7
proved: true
