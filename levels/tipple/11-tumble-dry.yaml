format: 2
name: Tumble Dry
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A full turn of the drum does not put things back, so pick a way round and keep to it.
ideas: [stir]
replaces: tipple/13-thunderbird
board: |
  _   .Ss   .s   _
  .Ss .Ss|e .Gg  .s
  .   .S    .s|w .S
  _   .     .S   _
solution: E S W N E S W N
proved: true
