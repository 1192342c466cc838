format: 2
name: Horseboxes
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . F    .s  _ .s  7   .
  . .S|s .   . .S  .|s .
  _ .    .|s . .|s .   _
  . .    .   . .   .   .
  . .G   .   _ .   .   .
solution: b5:b3 b3-c2 c2:d2 d2-f5 f5:f3
proved: true
nudge: Both can be struck from the same side, once the second is lined up like the first.
ideas:
  - through-the-fence
