format: 1
name: Iris Alone
theme: glacier
camera:
  yaw: -18
  pitch: 52
  zoom: 1
intro: Iris took the high road with Opposite, by the light of a thin moon. She calculated that she would be perfectly all right on her own. She checked the working twice and could not find the mistake.
ending: '"I don''t miss her at all," said Opposite. "No," said Iris. "Nor do I."'
board: |
  _  _  _  ~F .  .  .  ~7 _ _ #
  _  ~F .  .  .  .x ~J _  _ _ _
  _  .  .  .  .  _  _  _  _ # _
  ~F .x .  .  ~J _  _  _  _ _ _
  .g .S .G .s _  _  _  _  # _ _
  ~L .x .  .  ~7 _  _  _  _ _ _
  _  .  .  .  .  _  _  _  _ _ _
  _  ~L .  .  .  .x ~7 _  _ _ #
  _  _  _  ~L .  .  .  ~J _ _ _
solution: c5:d5 d5:c5 c5-e4 e4:c4 a4:a5 a5-c8 c8:c7 c7-e6 e6:c6 a5:b5 b5:a5
proved: true
