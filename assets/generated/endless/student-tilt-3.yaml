format: 2
name: Woodridge's Swerving Garden
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, tilt-again]
board: |
  ~F .  .  .s ~7
  .  ^  .  ^  .
  .1 .1 .1 .1 .1
  .  v  .  v  .G
  ~L .  .  .  ~JS
solution: S S S N S W S S N
proved: true
