format: 2
replaces: novice/09-cloches
name: Changing the Guard
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The one that leaves a Circle can be replaced by the very thing that knocks it off.
ideas: [two-birds, relay, move-along]
board: |
  .  ~FS ~7 .
  .s .Ss .G ~J
  _  .S  .  _
  _  .   .  _
  .s .S  .  .
  .s ~J  ~L .
solution: c2:d2 d1:d2 c2-d5 d5:c5 c5:c1
proved: true
