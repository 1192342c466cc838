format: 2
name: Blackland's Devious Court
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Gold is not the only colour that can strike.
ideas: [relay]
board: |
  F  .  .  .S 7
  .s #  .  #  .
  .G .  _  .  .
  .S #  .  #  .
  L  .s .S .s J
solution: a3-a2 a2:a3 a3:a2 a1:c1 c1:b1 a1:e1 e1:e5
proved: true
