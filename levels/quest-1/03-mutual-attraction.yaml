format: 1
name: Mutual Attraction
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: All summer they met at dusk. The closer they came, the stronger it grew, just as the old books said it would. Equal came along as chaperone and was mostly in the way.
ending: Iris gave Pippin half of a prism, and kept the other half.
board: |
  _ F  .   7 _  F . 7  _
  F .g .G* . .S . . .g 7
  L .  .G  . .  . . .  J
  _ L  .   . .s . . J  _
  _ _  L   . .  . J _  _
  _ _  _   L .  J _ _  _
  _ _  _   _ .  _ _ _  _
solution: c3:i3 f2-b1 b1:d1 d1-h2 b2:b4 c4-b2
proved: true
