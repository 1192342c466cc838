format: 2
replaces: master/19-no-walking
name: Whirligig
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Step into the ring yourself, and one strike will go round it more than once.
ideas: [from-behind, second-blow, in-your-wake]
board: |
  ~FS .  ~7s . .
  ~Ls ~S ~JS . .
  .s  .S .   . .
  .s  .S .   . .g
  .G  .  .   . .
solution: a5-d4 d4:c4 c4-d3 d3:c3 c3-b4 b4:b3 b3-a2 a2:b2 c2-c1 c1:c2 b2-e4
proved: true
