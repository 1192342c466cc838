format: 2
name: Barcroft's Shaded Yard
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload]
board: |
  .x  .x .  .   .x
  .   .  .G .   .x
  .   .  .  .S  .
  .x  .  .  .S  .
  .gx .  .  .sx .sx
solution: c2-d1 d1:d2 d2-b5 b5:c5 c5-d1 d1:d2 d2:d3 d3-c5 c5:b5
proved: true
