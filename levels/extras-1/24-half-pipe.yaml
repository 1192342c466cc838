format: 2
nudge: One Gold Chromate can wait on a Ramp behind the other, so that both come down in a single Action.
ideas:
  - hold-on-a-ramp
  - free-fall
  - head-on
name: Half-Pipe
actions: [move]
theme: neon
camera:
  yaw: 20
  pitch: 44
  zoom: 1
messages:
  - text: Move only. Drop in, and let the slope do the work.
    x: 0.5
    y: 0.17
board: |
  .2 .2 .G*2 .2 .2 .2 .2 .2 .G2 .2 .2
  .2 _  _    _  v1 _  v1 _  _   _  .2
  .2 _  _    _  v  _  v  _  _   _  .2
  .2 >1 >    ~  ~  ~  ~S ~  <   <1 .2
  .2 >1 >    ~s ~s ~  ~S ~  <   <1 .2
solution: c1-e4 i1-e3 e4-i5 e5-d5 h5-g2 g4-c5 d5-j5 h5-i5
proved: true
