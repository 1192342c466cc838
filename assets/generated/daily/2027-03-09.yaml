format: 2
name: Fairdon's Divided Horseshoe
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: You need not be on the same side as the Chromate that you want to move.
ideas: [through-the-fence]
board: |
  .    .    .   .
  .s   .G   .   .
  .S|n .S   .   .S|n
  .s   .S|w .|e .s
  .    .|w  .|e .
  .    .s|w .|e .
  _    .    .   _
solution: b2-a1 a1:a2 a2-b6 b6:b5 b5-d1 d1:d2 d2:c2 c2-b1 b1:b3
proved: true
