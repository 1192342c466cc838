format: 2
name: Clean Sweep
mods: [laser, teleporter]
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The beam can rid you of a silver, but then it covers the place where you need to stand.
board: |
  _    _ .         .   .
  Z(e) _ M(e)      .   .s
  _    _ T(link=a) .Gg .S
  _    _ .         .S  T(link=a)
solution: d3:c3 e4-e2 e2:d2 d2-c4 c4:c3 e4-d3
proved: true
