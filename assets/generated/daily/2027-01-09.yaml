format: 2
name: Fenwin's Curling Goblet
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, stopper]
board: |
  . .  .G  .   .
  _ ~L .s  ~JS _
  _ _  .   _   _
  _ _  .Ss _   _
  _ >  .S  <   _
solution: N W N S S W E S W
proved: true
