format: 1
name: Four Scoops
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F < _ _  _ _  _ >  ~7
  ~L . . .S . .S . .G ~Js
  _  . . .  . .  . .  _
  ~F . . .  . .  . .  ~7s
  ~L < _ _  _ _  _ >  ~J
solution: E E S E W N W E S E
proved: true
