format: 2
name: Salsmith's Divided Clover
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, tilt-again]
board: |
  . .   #  .s   .
  . .   .S .s|e .
  # ~F  .S ~Js  #
  . .|w .g .    .S
  . .   #  .    .G
solution: S W N E W N N N S
proved: true
