format: 2
name: Daldon's Rounded Bridge
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  .S1 .1  _ _ _ _ .s1 7S1
  v   .   _ _ _ _ .   v
  .|s .S  . . . . .   .
  .   .   . . . . .   .|n
  ^   .   _ _ _ _ .   ^
  LG1 .s1 _ _ _ _ .1  .1
solution: S W S E W E N W S
proved: true
