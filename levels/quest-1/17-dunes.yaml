format: 1
name: Dunes
theme: temple
camera:
  yaw: 14
  pitch: 48
  zoom: 1
intro: In the Desert of Diminishing Returns, each dune takes back what the last one gave. The twins went up, and the twins came down.
ending: By evening they had got half way. By midnight, half of the rest.
board: |
  _ _ .  .  < .G1 > .  .  _ _
  F . .  .S < .1  > .S .  . 7
  . . .  .  . _   . .  .  . .
  L . .  .  < .1  > .  .  . J
  _ _ .s .  < .1  > .  .s _ _
solution: f1-g2 g2:e2 d2:f2 h2:c2 c2:c3 c3-d2 d2:i2 i2:i3
proved: true
