# Drawn directly, after a board composed for second-blow on a shape that was drawn for it.
format: 2
replaces: extras-2/09-escalator
name: Down Escalator
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: If you are still on the slope when you strike, you have not finished falling.
ideas: [second-blow, free-fall, two-birds]
theme: quantum
messages:
  - text: You get one ride, and both silvers have to move.
    x: 0.5
    y: 0.17
board: |
  _ _  _   .  .  .  _ _  _
  _ _  _   .  .  .  _ _  _
  _ _  .   .G .S .  < <1 .2
  . .s .Ss ~x ~x ~x < <1 .2
solution: d3:c3 c3:d3 d3-f1 f1:f2 f2-h4
proved: true
