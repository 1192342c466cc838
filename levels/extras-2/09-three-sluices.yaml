# Drawn by a model, with the solver as a check.
format: 2
replaces: extras-2/17-weir
name: Three Sluices
actions: [move]
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Send the first Chromate short, so that each later one has something to stop against and knock onward.
ideas: [relay, reload, free-fall]
theme: glacier
messages:
  - text: Move only. Everything goes over the edge sooner or later.
    x: 0.5
    y: 0.17
board: |
  _   _  _  _  v1 _  _  _  _
  .1  .1 .1 .1 ~1 .1 .1 .1 .1
  .G1 _  _  _  v  _  _  _  .1
  .1  _  _  _  ~  _  _  _  .1
  .1  >  ~  ~S .S ~S ~  <  .1
  _   _  _  _  ~  _  _  _  _
  _   _  _  _  ~  _  .s _  _
  _   _  _  _  ~  _  .s _  _
  _   _  _  _  ~L ~s ~J _  _
solution: a3-e3 e4-h5 g5-e3 e4-e1 e4-b5 c5-e1
proved: true
