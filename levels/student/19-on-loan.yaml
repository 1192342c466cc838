format: 2
replaces: student/21-arcade
name: On Loan
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Your partner has no room for a run-up until a Silver leaves home to reach it.
ideas: [step-aside, undisturbed]
board: |
  .g .G .Ss . .Ss .Gg .
  .  _  .   . .   _   .
  _  .  .S  . .   .   _
  _  _  .s  . .   _   _
  _  _  _   . _   _   _
solution: b1:a1 a1:b1 b1:c1 c1:c2 c2-a1 g1:f1
proved: true
