format: 2
replaces: tutorial/11-newtons-cradle
name: Newton's Cradle
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Strike a line of touching balls, and only the one at the far end rolls.
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: The line even follows Corners.
nudge: Two silvers are home already. The one that must roll has to be at the far end from you.
board: |
  .G . .s . .S .Ss 7Ss
  .  _ _  _ _  _   .
  .  _ _  _ _  _   .
  .  . .  . .  .   .
solution: a1-g4 g4:g2
proved: true
