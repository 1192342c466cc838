format: 1
name: Revolving Door
mods: [one-way]
theme: quantum
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: Nothing crosses an arrow backwards, however fast it slides.
    x: 0.5
    y: 0.86
board: |
  _ .  .  .  .    . _
  . .  .  ~  .    . .
  . .G ~S ~s O(w) . .
  . .  .  ~  .    . .
  _ .  .  .  .    . _
solution: b3:a3 a3:b3
proved: true
