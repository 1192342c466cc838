format: 2
name: Norlow's Polished Terrace
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  #  .   .  #
  .G .   .  .
  ~  ~   ~S ~
  ~s ~Sg ~S ~
  .s .S  .s .
  #  .   .s #
solution: a2-c1 c1:c2 c2-d4 d4:c4 c4-d5 d5:c5 c5-c1 c1:c2 c2-b4
proved: true
