format: 2
name: Dunholme's Golden Arch
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Which end of a line feels the blow?
ideas: [cradle]
board: |
  _   ~F .  .S .  ~7 _
  ~Fs .  .  .s .  .  ~7s
  .   .  .S .  .S .  .
  .   .G _  _  _  .G .
  ~L  .  _  _  _  .  ~J
solution: f4:f2 e1-d3 b4:b1 b1-a3 a3:b3 b3:b4 d3:e3 e3-f5 f5:g5 g4-g5 g5:g3 g3:d3 b5:a5
proved: true
