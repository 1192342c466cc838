format: 2
name: Redstone's Crooked Horseshoe
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, tilt-again]
board: |
  . .g   _   _    _   .   .G
  . .s|n _   _    _   .|n .
  . .s   _   _    _   .   .
  L .    .|s .S|s .|s .   J
  _ L    .   .S   .   J   _
solution: S W S S W E
proved: true
