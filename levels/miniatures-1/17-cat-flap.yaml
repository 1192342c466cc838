format: 2
replaces: miniatures-1/03-saddle-point
name: Cat Flap
theme: temple
camera:
  yaw: -14
  pitch: 54
  zoom: 1
nudge: The last Silver Chromate plugs the bottom way round, so one of you must be through it by then.
ideas: [shut-the-door, bent-line]
board: |
  _  ~FSg .   .G
  .s .    ~7g _
  _  ~LS  .s  .G
solution: d1-c1 d3:c3 c3:c2 d1:c1 c1:b1 b2-b1
proved: true
