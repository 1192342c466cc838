format: 2
name: Ashshaw's Barred Fort
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, bent-line]
board: |
  .  . #   _ _  _  # . .
  .s . .   . FS .  . . .
  #  . .|w . .  .G . . #
  .s . .   . LS .  . . .
  .  . #   _ _  _  # . .
solution: N W N E W W S W
proved: true
