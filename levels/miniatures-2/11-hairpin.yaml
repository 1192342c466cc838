format: 2
replaces: miniatures-2/19-bow-tie
name: Hairpin
theme: meadow
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: Knock the Chromate in the corner off its Circle, and it becomes the link that lets one Shoot fill three.
ideas: [step-aside, two-birds]
board: |
  .s .S . .Gs .S 7Ss
  .  .  _ _   .  .
  .  .  . .   .S Js
solution: d1:c1 c1:d1 d1-a3 a3:d3
proved: true
