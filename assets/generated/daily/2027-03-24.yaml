format: 2
name: Goldbridge's Dizzy Octagon
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: There is nothing to stop against halfway, unless it is coming the other way.
ideas: [head-on, dead-heat]
board: |
  #   .  . v  #
  ~FS .s . .  .
  .   .s . .S .
  ~LS .s . .G .g
  #   .  . ^  #
solution: W S W E W N W W
proved: true
