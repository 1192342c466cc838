format: 2
name: Ralman's Glassy Butterfly
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload]
board: |
  . _  _ _  .s
  . .  _ .  .s
  . .  . .S .
  . .G . .S .
  ~ .  _ .  ~
  ~ _  _ _  ~
solution: b4:c4 c4-e6 e6:e5 e5:e6 e6:e4 e4-b3 b3:c3 c3-e5 e5:e4
proved: true
