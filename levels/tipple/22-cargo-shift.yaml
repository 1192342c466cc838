format: 2
name: Cargo Shift
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  Fs  .s . . .  .  . .s 7s
  .|n .  . # .G #  . .S .|n
  .   #  . . .  .  . #  .S
  .|s .  . # .  #  . .S .|s
  L   .  . . .  .S . .  J
solution: E S W N E E E W W S N N W N E S N E N S N N
proved: true
nudge: Load the far corners by striking round the bends, where the Fences will hold the cargo.
ideas:
  - bent-line
  - safe-harbour
  - through-the-fence
