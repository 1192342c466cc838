format: 2
replaces: tipple/13-thunderbird
name: Tumble Dry
actions: [tilt]
theme: meadow
nudge: A full turn of the drum does not put things back, so pick a way round and keep to it.
ideas: [stir]
board: |
  _   .Ss   .s   _
  .Ss .Ss|e .Gg  .s
  .   .S    .s|w .S
  _   .     .S   _
