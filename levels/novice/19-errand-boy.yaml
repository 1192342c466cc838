format: 2
replaces: novice/17-upstairs-downstairs
name: Errand Boy
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Chromate that is one step from home has a job to do in the other direction first.
ideas: [missing-link, wrong-way]
board: |
  _ _  _  .  .s 7
  . .  .  .  .  .
  . .G .s .S .  JS
solution: b3:c3 c3:b3 a3:d3 d3-f1 f1:f3
proved: true
