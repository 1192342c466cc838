format: 2
name: Woodvale's Whirling Wreath
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Leaving a Slide costs nothing, and the last half unit goes a long way.
ideas: [crawl]
board: |
  _ ~FS .s .S .  . _
  . .   .  _  .g . .
  _ ~L  .G .s .  . _
solution: c3-f1 f1:e1 e1:f1 f1:d1 d1-e2
proved: true
