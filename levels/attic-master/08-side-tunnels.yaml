format: 2
name: Side Tunnels
theme: meadow
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  #   F  .S 7S #
  .x  .s .  .s .x
  .sx .S .S .  .sx
  #   .  .  .  #
  _   .  .G .  _
solution: c5:c4 c4-d3 d3:d2 d2-d3 d3:c3 c3-c4 c4:c3 c3-b4 b4:b2 b2:b3 b4:b2 b2-b3 b3:c3 c3-d1 d1:c1
proved: true
nudge: Keep the top row full, and it will carry a strike in at one Corner and out at the other.
ideas:
  - side-door
  - clear-the-runway
