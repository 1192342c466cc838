format: 2
replaces: student/08-podium-finish
name: Two by Two
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Each column can be finished with one strike, if it comes from the far end.
ideas: [two-birds, relay, undisturbed]
board: |
  _  .   .s _
  .  .s  .S .
  .  .S  .s .
  .  .s  .S .
  .S .S  .  .
  .s .Ss .  .G
  _  L   J  _
solution: d6-c7 c7:c5 c5-a3 a3:a4 a4:b4 c4:c7
proved: true
