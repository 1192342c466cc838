format: 1
name: The Dizzy Plaza 14.5
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F . .|e .S  .   .G ~7
  .  . .   .   .   .  .
  .  . .   .s  .   .  .
  ~L . .   .Sg .|w .  ~J
solution: W E W W S
proved: true
