format: 2
replaces: extras-2/13-sisyphus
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
nudge: Fill the gap in the row upstairs, and a strike from below will turn the bend and run along it.
ideas: [bent-line, missing-link, roll-back]
board: |
  Fs1 .S1 .S1 .1 7S1
  v   #   .1  #  v
  .   .   _   .  .S
  Lg  .S  .G  .s Js
solution: c4:e4 e4:c4 c4:e4 e4:a4 a4:a2 a3-a4
proved: true
