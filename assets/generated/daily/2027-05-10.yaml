format: 2
name: Norton's Curling Cross
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  _ .   .Gs _
  . .s  .S  .
  . .S  .s  .
  . .S  .S  .
  _ ~Ls ~JG _
solution: c1:b1 b1:b2 b2-b4 c5:c4 c4:c5
proved: true
