format: 2
name: Yarland's Swerving Anvil
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, against-the-tilt]
board: |
  .|e ~7S .  ~FGs .|w
  .|e .   .  .s   .|w
  #   .   .  .    #
  _   .   .g .    _
  _   ~L  .S ~J   _
solution: W S E W S N S W N S
proved: true
