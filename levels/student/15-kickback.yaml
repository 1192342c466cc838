format: 2
replaces: student/19-lava-lake
name: Kickback
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Your own Shoots carry you too far, but a Silver coming back at you has just enough.
ideas: [rebound]
board: |
  _  _  _ .
  .  .  # .gx
  ~  ~  ~ ~G
  ~S ~S . ~
  .s .s # ~S
  _  _  _ ^
solution: d3-b2 b2:b3 b3-a2 a2:a3 a3:b3 d3:d4
proved: true
