format: 2
nudge: Park one Gold Chromate where it can first pass a strike on, and then stop what comes back.
ideas:
  - free-fall
  - overshoot
name: Rube's Doorbell
actions: [move]
theme: ember
camera:
  yaw: -18
  pitch: 52
  zoom: 1
messages:
  - text: Move only. One gold is the hammer and the other is the anvil.
    x: 0.5
    y: 0.17
board: |
  .1 .1 .1 .1 .G*1 .1 .1 .1 .1
  v  _  v  _  v    _  v  _  v
  ~  _  ~  ~  ~    ~  ~  _  ~
  ~L ~  ~S ~  #    ~G ~S ~  ~J
  _  _  .s ~  ~    ~  .  _  _
  _  _  ~L ~  ~    ~s ~J _  _
solution: e1-g2 g3-g2 f4-g5 g4-g2 g5-g6 g4-c2 c3-c2 c3-c2
proved: true
