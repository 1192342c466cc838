format: 1
name: The Guarded Yard 5.17
theme: neon
camera:
  yaw: 12
  pitch: 54
  zoom: 1
board: |
  _ _  #    _   _  _   #    _  _
  _ _  _    ~F  .  ~7  _    _  _
  _ _  _    .   .  .   _    _  _
  # _  _    .Ss .G .Ss _    _  #
  _ .  .    .   _  .   .    .  _
  _ .  .    .   _  .   .    .  _
  _ .  .S|e ~J  _  ~L  .S|w .  _
  _ ~L .s   _   _  _   .s   ~J _
  # _  _    #   _  #   _    _  #
solution: e4-d2 d2:f2 f3:f5 f5:g5 h5:h6 h6-h7 h7:g7 g7-f7 f7:f6 f6:f5 f5-e2 e2:f2 f2:d2 d3:d5 d5:c5 b5:b6 b6-b7 b7:c7 c7-d7 d7:d6
proved: true
