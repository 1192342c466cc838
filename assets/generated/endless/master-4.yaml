format: 2
name: Woodley's Divided Court
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: You need not be on the same side as the Chromate that you want to move.
ideas: [through-the-fence]
board: |
  _  _   _    ~FS .   .   _
  .s .   .    .g  .|s .   _
  .  .|e .    .G  .   .   _
  ~L .   .    _   .   .   ~7
  _  .   .    .S  .   .|w .
  _  .   .S|n .   .   .   .s
  _  .   .    ~J  _   _   _
solution: d3-b5 b5:c5 c5-f1 f1:e1 e1-f3 f3:e3 e3:e4 e4-c5 c5:c4 c4:c5 c5-b6 b6:d6 d6-f2 f2:d2
proved: true
