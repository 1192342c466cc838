format: 2
name: Selgate's Whirling Fort
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload, stop-on-a-slide]
board: |
  . .s _   _  _  _ _  . .
  . .s ~F  .S .S . ~7 . .
  _ .s .   .  .  . .  . _
  . .  ~JS .  .G . ~L . .
  . .  _   _  _  _ _  . .
solution: e4-a4 a4:b4 b4-g3 g3:g2 f2-f3 f3:d3 d3-b5 b5:b4 b4:b3 b3-g2 g2:f2 f2-f3 f3:d3 d3-b5 b5:b4 b4-g3 g3:g2 f2:e2 e2-e3 e3:d3
proved: true
