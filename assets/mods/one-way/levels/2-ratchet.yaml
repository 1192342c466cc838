format: 1
name: Ratchet
actions: [tilt]
mods: [one-way]
theme: neon
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: An arrow is a Wall from one side and a Floor from the others.
    x: 0.5
    y: 0.86
board: |
  _ .    .  .    .G .S   _
  . .    #  O(s) #  .    .
  . O(e) .  .g   .  O(w) .
  . .S   #  O    #  .    .
  _ .s   .s .    .  .    _
solution: S E S W S W N S
proved: true
