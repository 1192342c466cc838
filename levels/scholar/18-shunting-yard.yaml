format: 2
replaces: scholar/20-v-formation
name: Shunting Yard
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: The one that starts at home must leave, to be in the right place for the final chain of knocks.
ideas: [lend-a-buffer, step-aside]
board: |
  ~FGs .S .Ss .  .S ~7s
  .    .  .   .  .  .
  ~L   .  .   ~J .  .
solution: a1-f3 f3:f1 f1:e1 e1-d3 d3:a3
proved: true
