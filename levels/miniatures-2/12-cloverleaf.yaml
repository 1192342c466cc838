format: 2
name: Cloverleaf
theme: meadow
camera:
  yaw: 30
  pitch: 54
  zoom: 1
nudge: Fill one leaf, and a strike curls right round it and comes out through the striker.
ideas: [knot, second-blow, long-way-round]
replaces: miniatures-2/14-four-leaf-clover
board: |
  ~FSs ~7s _  ~F ~7S
  ~Ls  .Ss .  .s ~J
  _    .   .  .  _
  ~FS  .g  .S .G ~7
  ~L   ~J  _  ~L ~J
solution: d4:e4 d3:d1 d1:d5 d4:a4 a5-b4
proved: true
