format: 2
nudge: The Gold Chromate under the Cover has to be knocked out before it can take its turn.
ideas:
  - rescue
name: Musical Chairs
theme: temple
camera:
  yaw: 45
  pitch: 50
  zoom: 1
messages:
  - text: Nobody can overtake, so somebody will have to be pushed.
    x: 0.5
    y: 0.17
board: |
  F  .x .s  .Gx 7G*
  .  #  _   #   .
  .g _  #   _   .g
  .  #  _   #   .
  L  .G .Sg .   J
solution: e1:e4 a5:a1 e2:e5 d5:a5 a5:a2 e1:e2 a2:a1 e5:d5 a1:a2
proved: true
