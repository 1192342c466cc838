format: 2
replaces: miniatures-1/24-split-level
name: Footbridge
theme: glacier
camera:
  yaw: 14
  pitch: 48
  zoom: 1
nudge: One Silver Chromate has no run-up, until the other leaves its Circle and stands beside it to carry the strike.
ideas: [missing-link, step-aside]
board: |
  .x . _   _  _  .  .
  .  < .1  .1 .1 >  .
  .G . .Ss .  .S .  .
  .x . _   _  _  .x .sx
solution: a3:b3 b3:a3 a3:c3 c3-g1 g1:g2 g2-f3 f3:e3
proved: true
