format: 1
name: Members Only
mods: [gold-only]
theme: temple
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Gold walks through. Silver stops at the door.
    x: 0.5
    y: 0.86
board: |
  _ .  .  .  . _ _ _
  . .  .  ~  . _ . .
  . .G ~S ~s Y . . .g
  . .  .  ~  . _ . .
  _ .  .  .  . _ _ _
solution: b3:a3 a3:b3 b3-h3
proved: true
