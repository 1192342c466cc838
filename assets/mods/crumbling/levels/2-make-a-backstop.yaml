format: 1
name: Make a Backstop
mods: [crumbling]
theme: glacier
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Where the Floor has fallen, a sliding Chromate must stop.
    x: 0.5
    y: 0.86
board: |
  _ . .  C  .s . _
  . . ~  ~  ~  . .
  . C ~S ~G ~  C .
  . . ~  ~  ~  . .
  _ . .  C  .  . _
solution: d3-f4 f4:e4 a4-a3 a3:b3 b3-e5 e5:e4
proved: true
