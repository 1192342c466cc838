format: 2
name: Behind the Rope
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .|s .|s .|s .|s .|s .
  #  .   .   .   .   .   #
  _  #   .   .G  .   #   _
  #  ~F  .   .S  .   ~7  #
  .S .s  .   .   .   .s  .S
solution: E N W S E N
proved: true
nudge: When two arrive at once only one gets the tile, and that is how to part them.
ideas:
  - dead-heat
  - split-a-pair
