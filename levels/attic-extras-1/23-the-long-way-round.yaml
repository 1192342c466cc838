format: 2
nudge: Every corridor comes back to the room from another side, and that is the run-up you lack.
ideas:
  - u-turn
  - through-the-fence
name: The Long Way Round
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: A small room with a very long corridor.
    x: 0.5
    y: 0.17
board: |
  ~F ~ ~  ~ ~  ~ ~  ~  ~ ~7 _   _  _   ~F ~ ~  ~  ~ ~  ~ ~  ~ ~7
  ~  _ _  _ _  _ _  _  _ ~  _   _  _   ~  _ _  _  _ _  _ _  _ ~
  ~  _ ~F ~ ~  ~ ~  ~7 _ ~  _   _  _   ~  _ ~F ~  ~ ~  ~ ~7 _ ~
  ~  _ ~  _ _  _ _  ~  _ ~  _   _  _   ~  _ ~  _  _ _  _ ~  _ ~
  ~  _ ~  _ #  _ _  ~  _ ~  _   #  _   ~  _ ~  _  _ #  _ ~  _ ~
  ~  _ ~  _ _  _ _  ~L ~ ~  ~   ~  ~   ~  ~ ~J _  _ _  _ ~  _ ~
  ~  _ ~  _ _  _ _  _  _ ~  _   _  _   ~  _ _  _  _ _  _ ~  _ ~
  ~  _ ~L ~ ~  ~ ~7 _  _ ~  _   _  _   ~  _ _  ~F ~ ~  ~ ~J _ ~
  ~  _ _  _ _  _ ~  _  _ ~  _   #  _   ~  _ _  ~  _ _  _ _  _ ~
  ~L ~ ~  ~ ~7 _ ~  _  _ .  .   .  .S  .  _ _  ~  _ ~F ~ ~  ~ ~J
  _  _ _  _ ~  _ ~L ~  ~ .  .s  .G .s  .  ~ ~  ~J _ ~  _ _  _ _
  _  # _  _ ~  _ _  _  _ .  .   _  .   .  _ _  _  _ ~  _ _  # _
  _  _ _  _ ~L ~ ~  ~  ~ .S .|w .  .|e .  ~ ~  ~  ~ ~J _ _  _ _
solution: l11-m13 m13:k13 k13:k11 k10:l10 l10-n13 n13:o13 n9-n6 n6:o6 o11:p11
proved: true
