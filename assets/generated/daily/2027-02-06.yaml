format: 2
name: Penham's Gated Anvil
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Not everything ends up on the side that you tilt towards.
ideas: [against-the-tilt, split-a-pair]
board: |
  ~F . .s  .  .s  . ~7
  .s # .   .  .g  # .s
  _  _ .|e .S .|w _ _
  _  _ .|e .S .|w _ _
  _  _ .   .  .   _ _
  _  _ .   .G .   _ _
  _  _ .S  .  .S  _ _
solution: N E W S N N E S N N S N
proved: true
