format: 2
name: Beckbridge's Dizzy Compass
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Try sending it away from where it should go.
ideas: [u-turn]
board: |
  _  .  .   _
  #  .  .   #
  .s .s .S  .
  .G .  .   .
  #  .  .   #
  _  ~L ~JS _
solution: a4-c1 c1:c2 c2:c3 c3:c4 c4:c3 c2:c4 c4-d3 d3:c3 c3:c5
proved: true
