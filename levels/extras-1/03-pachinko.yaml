format: 2
nudge: One drop gives only a little push, but a row of Chromates carries it a long way.
ideas:
  - free-fall
  - missing-link
  - overshoot
name: Pachinko
actions: [move]
theme: neon
camera:
  yaw: 0
  pitch: 48
  zoom: 1
messages:
  - text: Move only. Choose a slot, and drop yourself in.
    x: 0.5
    y: 0.17
board: |
  .1  .1 .1 .1 .1 .1 .1
  v   _  v  _  v  _  v
  ~   ~  ~  ~  ~  ~  ~
  ~S  ~  ~  ~  ~  ~  ~
  ~LS .  ~s ~  ~s .  ~J
  .   .  .  .G .  .  .
solution: d6-a2 a3-a2 a3-a2 a4-a2 a5-a2 a5-g2
proved: true
