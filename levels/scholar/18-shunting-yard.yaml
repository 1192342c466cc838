format: 2
name: Shunting Yard
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Space the wagons out backwards first, so that each can knock the next one home.
ideas: [relay, step-aside, two-birds]
replaces: scholar/20-v-formation
board: |
  ~FGs .S .Ss .  .S 7s
  .    .  .   .  .  .
  ~L   .  .   ~J .  .
solution: a1-f3 f3:f1 f1:e1 e1-d3 d3:a3
proved: true
