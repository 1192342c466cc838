format: 1
name: One Push
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
messages:
  - text: A Tilt is one push. Every Chromate rolls until something stops it.
    x: 0.5
    y: 0.17
  - text: To Tilt, {tilt}.
    x: 0.5
    y: 0.86
board: |
  .1 > .    .   < .1
  .1 > .s|n .|n < .1
  _  # .s   .   # _
  _  _ .G   .   _ _
  _  # .    .   # _
  .1 . .S   .S  . .1
  .1 > .    .   < .1
solution: N W
proved: true
