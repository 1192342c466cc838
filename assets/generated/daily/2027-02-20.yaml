format: 2
name: Milgate's Tiered Cog
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp, stopper]
board: |
  #   v   #   .|s #
  .|e .   ~F  .Gs <
  #   ~L  .   ~7s #
  >   .S  ~JS .   .|w
  #   .|n #   ^   #
solution: N W E W S E N E
proved: true
