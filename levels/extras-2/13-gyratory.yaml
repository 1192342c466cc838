# Drawn directly, with the solver as a check.
format: 2
replaces: extras-2/16-roundabout
name: Gyratory
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Three Chromates on the ring will knock each other round for ever, a little farther back on each lap.
ideas: [instant, from-behind]
theme: meadow
messages:
  - text: Nothing that joins this road ever stops for long.
    x: 0.5
    y: 0.17
board: |
  ~F ~  ~  ~g ~s ~  ~7
  ~  _  _  _  _  _  ~
  ~  .S .  .G .  .S ~
  ~  _  _  .  _  _  ~
  ~L ~  ~s ~  ~  ~  ~J
solution: d3:e3 e3:c3 c3-d5 d5:e5
proved: true
