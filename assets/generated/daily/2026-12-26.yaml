format: 2
name: Falworth's Crooked Pavilion
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  . .    . .s _ _    _
  L .S   . .s _ _    _
  _ .S|s # .s . .    _
  _ .    . .s # .S|n _
  _ _    _ .g . .S   7
  _ _    _ .G . .    .
solution: S E N W N W S E N S E N N
proved: true
