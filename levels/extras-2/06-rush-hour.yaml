format: 2
replaces: extras-2/15-standing-room-only
name: Rush Hour
actions: [shoot]
theme: quantum
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Shoot only. Eight Chromates, and scarcely room to turn round.
    x: 0.5
    y: 0.17
nudge: Pack the crowd round the end of the platform, and a strike will follow it round both bends.
ideas: [bent-line, golden-link, two-birds]
board: |
  Fs .S  .S .s .g 7G
  .S .   .s .S .g .
  Ls .Ss .  .S .G J
solution: f1:f3 e3:d3 d3:e3 f2:e2 e3:c3 c3:f3
proved: true
