format: 2
name: Beckshaw's Crooked Heart
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, musical-chairs]
board: |
  _   .G1 _   .1  _
  .S1 .S1 .S1 .s1 .s1
  .g  .   v   .   .
  _   L   .   J   _
  _   _   .   _   _
solution: E S E N E W S E S W W S E
proved: true
