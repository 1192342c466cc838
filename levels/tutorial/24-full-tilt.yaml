format: 2
name: Full Tilt
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 70
  zoom: 1
messages:
  - text: One last trick. To Tilt the board, {tilt}.
    x: 0.5
    y: 0.17
  - text: 'A Tilt is one push: everything rolls until it is stopped.'
    x: 0.5
    y: 0.17
    when: tilt
ending: Those are all the basic rules. The Chromates are impressed.
nudge: Walls hold one ball back while the other rolls on. Bring the silver home last.
board: |
  .G .  .  # .
  .  .g .  . .
  .  #  .  # .
  .  .  .  . .
  .  #  .s . .S
solution: W N E S
proved: true
