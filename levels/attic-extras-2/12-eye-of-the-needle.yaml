format: 2
nudge: You cannot aim from the middle, but a Silver Chromate can strike there for you, and then you can roll through.
ideas:
  - relay
  - tunnel
name: Eye of the Needle
theme: neon
camera:
  yaw: -14
  pitch: 52
  zoom: 1
messages:
  - text: Everything has to go through the middle, and you cannot aim there.
    x: 0.5
    y: 0.17
board: |
  F  . 7 _  _  _  _  _ F .G 7
  .s . . .s 7  _  F  . . .  .
  .  . . .  .S .x .S . . .  .
  .  . . .  J  _  L  . . .  .
  L  . J _  _  _  _  _ L .  J
solution: j1-k3 k3:h3 h3-i3 i3:g3 g3:i3 k3:g3 e3-b3 b3:c3 c3:c4 c5:a5 a4:d4
proved: true
