format: 2
name: Wrong Way
actions: [shoot]
mods: [one-way]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: Nothing crosses an arrow backwards. Here you can only Shoot.
    x: 0.5
    y: 0.86
nudge: The nearest way is the wrong way. Follow the arrows.
board: |
  _  _    O(s)
  .G O(w) .g
  .  O(e) .
solution: a2:a3 a3:b3 c3:c2
proved: true
