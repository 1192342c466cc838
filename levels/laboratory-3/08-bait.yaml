format: 2
name: Bait
mods: [magnet, pit]
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
messages:
  - text: The Magnet does not care what lies in between.
    x: 0.5
    y: 0.86
nudge: A strike passes down a line, and the pit is on the way to the Magnet.
board: |
  .G . .S .Ss . _
  .  . .  .   U .g
  _  _ _  _   . _
  _  _ _  _   M _
solution: a1:b1 b1-a1 a1:b1 b1-f2
proved: true
