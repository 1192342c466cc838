format: 2
replaces: extras-2/14-pinball-wizard
name: Skittle Alley
theme: neon
camera:
  yaw: -8
  pitch: 54
  zoom: 1
messages:
  - text: The skittles are under cover, so bowl through them.
    x: 0.5
    y: 0.17
nudge: The back row turns a strike up one lane into a strike down another, and it can be used from both sides.
ideas: [crossroads, bent-line]
board: |
  _ Fs  .Ssx 7s  _
  _ .sx .Sx  .Sx _
  _ .Sx .Ssx .sx _
  # ~   ~    ~   #
  # ~   ~    ~S  #
  _ .   .    .   _
  _ .G  .    .   _
solution: b7:c7 d7:d6 d6:d4 d4-c5 c5:c4 c4-b6 b6:b4
proved: true
