format: 2
name: Gymkhana
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  #  .   .  .  .  .   #  _
  #  .S .|e .  .  .  .|w .  #
  .g .  .   .  .  .  .   .  .
  #  .  .|w .  .G .S .|e .S #
  _  #  .s  ~J .s ~L .s  #  _
solution: E N W S E E W E S W E S W N S
proved: true
nudge: Stable one where no Tilt can fetch it out, and then bring the others round.
ideas:
  - safe-harbour
  - split-a-pair
