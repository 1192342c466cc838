format: 2
name: Slalom
theme: glacier
camera:
  yaw: 8
  pitch: 52
  zoom: 1
messages:
  - text: An icy Corner turns a ball without slowing it. Find the way in.
    x: 0.5
    y: 0.17
ending: Slides and Slide Corners make a track that never tires.
nudge: The track does all the work, once the silver is struck along its row.
board: |
  .  . . .S ~7 _ ~F ~ ~7 _ ~F ~ .s .
  .  _ _ _  ~  # ~  # ~  # ~  _ _  _
  .G _ _ _  ~L ~ ~J _ ~L ~ ~J _ _  _
solution: a3-b1 b1:c1
proved: true
