format: 2
nudge: You cannot follow them under the Covers, so keep a queue of Silver Chromates to carry your strikes round.
ideas:
  - missing-link
  - bent-line
name: Signet Ring
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ ~Fsx .x ~7x _
  . .s   _  .   .
  . .G   _  .   .
  _ ~LS  .S ~JS _
solution: b3-b2 b2:b3 b3-b2 b2:b3 b3-b2 b2:b3 b3:b4 c4:b4 b2:b4 c4-b4 b4:c4 c4-b4 b4:d4 d4:d3
proved: true
