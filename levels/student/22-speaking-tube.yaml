format: 2
replaces: student/22-hurdles
name: Speaking Tube
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Lend the one at home to the bend, so that a strike can go down one side and up the other.
ideas: [step-aside, bent-line, crossroads]
board: |
  _ #  .   .   #  _
  # .G .   .   .  #
  . .  .Ss .   .s .
  # .  .   .S  .  #
  _ #  LSs JSs #  _
solution: b2-c1 c1:c2 c2:c3 c3-b3 b3:c3 c3-d3 d3:d4
proved: true
