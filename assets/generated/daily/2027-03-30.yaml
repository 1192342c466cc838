format: 2
name: Seldon's Whirling Clover
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  . . . _ ~FS .   .
  _ . . . .s  .Gs _
  _ . . . .S  .   _
  . . . _ ~L  .   .
solution: f2-g1 g1:f1 f1-c2 c2:d2 d2-g4 g4:f4
proved: true
