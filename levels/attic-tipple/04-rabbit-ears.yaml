format: 2
name: Rabbit Ears
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  v  .  v  .g
  ~L .  .s .  ~JG
  _  .S .  .S _
  _  .  .s .  _
solution: N W S S
proved: true
nudge: Send them at each other from both sides, and see who gets the middle.
ideas:
  - dead-heat
