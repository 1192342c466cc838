format: 1
name: Rule of Thumb
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: Each silver hands on whatever momentum it has left.
    x: 0.5
    y: 0.17
  - text: Count the Floor tiles that they must roll, all together. That is your red line.
    x: 0.5
    y: 0.83
ending: One and two and one make four.
board: |
  .G . . . . .S .s .S 7
  _  _ _ _ _ _  _  _  .s
  _  # _ # _ #  _  _  .S
  _  _ _ _ _ _  _  _  .s
  _  _ _ _ _ _  _  _  .
solution: a1:e1
proved: true
