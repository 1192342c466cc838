format: 2
replaces: novice/15-ha-ha
name: Round the U-Bend
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Close up the ranks, and a strike sent down one side will come up the other.
ideas: [bent-line, undisturbed]
board: |
  _ ~F  .G  _
  . .s  .   .
  _ .S  .   _
  _ .S  .Ss _
  . .s  .S  .
  _ LSs ~Js _
solution: c1:b1 b2:b1 c1:b1 b2:b1 c1:c3
proved: true
