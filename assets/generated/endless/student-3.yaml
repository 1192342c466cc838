format: 2
name: Stancott's Frozen Heart
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along]
board: |
  #  .G #   .s #
  .  .  .   .S .
  ~  ~  ~   ~  ~
  .s .S .S  .  .
  #  .  .Ss .  #
  _  #  .s  #  _
solution: b1-c2 c2:c3 c3-e4 e4:d4 d4:d3 d3-c2 c2:c3
proved: true
