format: 2
replaces: miniatures-2/14-four-leaf-clover
name: Cloverleaf
theme: meadow
camera:
  yaw: 30
  pitch: 54
  zoom: 1
nudge: Each leaf sends a Chromate across its own track, and that is where the run-ups are.
ideas: [loop-the-loop, long-way-round]
board: |
  ~FS ~7s _  ~FG ~7
  ~L  .   .S .   ~J
  _   .S  .  .s  _
  ~F  .g  .s .S  ~7S
  ~L  ~J  _  ~Ls ~J
solution: d1:d2 d3:d1 d2-e2 e2:b2 b2:b4
proved: true
