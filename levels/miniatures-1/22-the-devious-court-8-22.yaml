format: 1
name: The Devious Court 8.22
actions: [shoot]
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  ~  ~s .Ss 7S
  .  .  .  .   ~
  .G .g .  .   ~
  .  .  .  .   ~
  .  ~  ~  .   J
solution: a3:c3 e3:e4 d5:e5 e2:e3 d5:e5 e2:e3 d5:d4 d3:c3
proved: true
