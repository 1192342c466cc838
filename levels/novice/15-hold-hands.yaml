format: 2
replaces: novice/11-fast-lanes
name: Hold Hands
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The row has a gap in it, and a Gold Chromate carries a strike as well as any.
ideas: [golden-link, undisturbed, strike-and-stay]
board: |
  _  .G _   _  .  _
  .  .g .Ss .  .S .s
  .s .S .gx .G .  .
  _  .  _   _  .  _
solution: b1-a2 d3:d2 a2:b2 d2-f3 f3:d3
proved: true
