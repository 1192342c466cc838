format: 2
replaces: extras-1/22-photo-finish
name: Worry Beads
theme: temple
camera:
  yaw: -14
  pitch: 54
  zoom: 1
messages:
  - text: Seven beads on one string.
    x: 0.5
    y: 0.17
nudge: Knock the near beads out of the way first, and one long run-up can be handed all the way up the string.
ideas: [clear-the-runway, relay, two-birds]
board: |
  _  F  . .  .s 7S _
  F  JS _ .  _  LS 7s
  .g _  _ .  _  _  .S
  Ls 7s _ .G _  FS Js
  _  LS . .  .  JS _
solution: d4-e1 e1:b1 b1-d5 d5:c5 c5-b5 b5:e5 e5-a3
proved: true
