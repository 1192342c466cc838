format: 2
name: Langland's Giddy Diamond
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  _  #  .   .S  ~7 #  _
  #  .  .S  .|w .  .S #
  .G .  .   .   .  .  .
  #  .g .   .|e .  .  #
  _  #  ~Ls .s  .s #  _
solution: E S W W E W S
proved: true
