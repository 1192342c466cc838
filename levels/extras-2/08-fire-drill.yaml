format: 2
name: Fire Drill
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
messages:
  - text: Nobody up there will move until the line is complete.
    x: 0.5
    y: 0.17
nudge: Fill the gaps in the row upstairs, and one strike from the other side will run right along it.
ideas: [missing-link, bent-line, roll-back]
replaces: extras-2/13-sisyphus
board: |
  Fs1 .S1 .1 .S1 7S1
  v   #   .1 #   v
  .   .   _  .   .S
  Lg  .S  .G .s  J
solution: c4:e4 e4:d4 c4:e4 e4:c4 c4:e4 e4:a4
proved: true
