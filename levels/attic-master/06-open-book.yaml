format: 2
name: Open Book
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . . ~7  _ _ _ .G _ _ _ ~Fs . .
  . . .   . . . .  . . . .   . .
  . . ~J  _ _ _ .S _ _ _ ~L  . .
  _ . _   _ _ _ .  _ _ _ _   . _
  _ . _   _ _ _ .  _ _ _ _   . _
  _ . _   _ _ _ .S _ _ _ _   . _
  . . ~7  _ _ _ .  _ _ _ ~F  . .
  . . .   . . . .  . . . .   . .
  . . ~Js _ _ _ .  _ _ _ ~L  . .
solution: g1:g2 g2:g3 g3-g2 g2:g4 g4-l8 l8:h8 h8-a7 a7:b7 c7-g9 g9:g6 g6-b2 b2:f2 f2-m3 m3:l3
proved: true
nudge: Use one to push the other down the spine, and leave yourself room to bring it back.
ideas:
  - stop-on-a-slide
  - clear-the-runway
