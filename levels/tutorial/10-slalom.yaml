format: 1
name: Slalom
theme: glacier
camera:
  yaw: 8
  pitch: 52
  zoom: 1
messages:
  - text: A Slide Corner turns a Chromate for nothing. Find the way in.
    x: 0.5
    y: 0.17
ending: Slides and Slide Corners make a track that never tires.
board: |
  .  . . .S ~7 _ ~F ~ ~7 _ ~F ~ .s .
  .  _ _ _  ~  # ~  # ~  # ~  _ _  _
  .G _ _ _  ~L ~ ~J _ ~L ~ ~J _ _  _
solution: a3-b1 b1:c1
proved: true
