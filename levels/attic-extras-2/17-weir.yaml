format: 2
nudge: Each drop moves things only a little, so line them up and let the row carry it farther.
ideas:
  - free-fall
  - missing-link
name: Weir
actions: [move]
theme: glacier
camera:
  yaw: 16
  pitch: 52
  zoom: 1
messages:
  - text: Move only. Everything goes over the edge sooner or later.
    x: 0.5
    y: 0.17
board: |
  .1  .1 .1 .1 .1 .G*1 .1 .1
  v   _  v  _  v  _    _  .1
  ~|s ~  ~G ~  ~  ~    <  .1
  ~   ~  ~  ~  ~S ~    _  .1
  ~L  ~s ~s ~g .S ~g   <  .1
solution: c3-g5 f1-e2 e3-a5 f5-g5 f5-g5 a4-e5 f5-g5 e5-d5 f5-a2 a3-g5
proved: true
