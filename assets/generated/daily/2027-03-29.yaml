format: 2
name: Elmcombe's Barred Pyramid
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Fence keeps Chromates apart. Does it keep everything apart?
ideas: [through-the-fence]
board: |
  _ .s  .    _
  . .S  .    .
  . .|n .S|n .
  . .   .    .s
  . .   .    .G
solution: d5-c1 c1:c2 c2-a4 a4:b4 b4:b3
proved: true
