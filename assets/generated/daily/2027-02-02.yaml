format: 2
name: Ralgrove's Twisted Anvil
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  . .G .S .s .S .s
  . .  .  .  .S .s
  _ .  .S .  .s _
  _ Lg .  .  J  _
solution: b1:a1 a1:b1 b1:c1 c1:c2 c2:d2 d2-b1 b1:b4
proved: true
