# Drawn directly, with the solver as a check.
format: 2
replaces: extras-2/10-trapdoor
name: Cutting In
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Chromate can be stopped by one that is only passing in front of it.
ideas: [right-of-way, pull-the-prop]
theme: ember
messages:
  - text: One silver is holding up the other. Let go with care.
    x: 0.5
    y: 0.17
board: |
  _  ~F ~  ~7G _
  >S ~S ~s ~x  .
  _  ~  _  ~   _
  _  L  .s J   _
solution: d1-b1 b1:d1 b4:b3
proved: true
