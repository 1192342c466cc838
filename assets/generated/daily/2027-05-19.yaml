format: 2
name: Fernwick's Swerving Goblet
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Circle keeps its Chromate against every Tilt but one.
ideas: [safe-harbour, split-a-pair]
board: |
  .s ~7  .S ~F  .s
  _  ~L  .S ~JG _
  _  _   .S _   _
  _  _   .  _   _
  _  .|e .g .|w _
solution: N E N W S W N E S
proved: true
