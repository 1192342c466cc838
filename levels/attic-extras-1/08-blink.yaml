format: 1
name: Blink
theme: quantum
camera:
  yaw: -14
  pitch: 52
  zoom: 1
messages:
  - text: These Circles need only be filled for an Instant.
    x: 0.5
    y: 0.17
board: |
  _ _ ~F ~ ~7 _ _  _ _
  _ _ ~S # ~  _ _  _ _
  . . .  . .s . .  . .
  . . .  . .s . .  . .
  _ _ _  _ ~G # ~S _ _
  _ _ _  _ ~L ~ ~J _ _
solution: e5-c4 c4:c3 c3:e3 g3:g4 g4:g5
proved: true
