format: 2
replaces: miniatures-2/03-stingray
name: Keystone
theme: temple
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: There is a gap in the arch, and one of you will have to stay under the Cover to fill it.
ideas: [burial, golden-link]
board: |
  Fs .Ssx .Sx .x 7Ss
  .G .    .   .  .
  .  .    _   .G .
solution: a2-e3 d3:d2 e3:e2 e2:e3 e3:e2
proved: true
