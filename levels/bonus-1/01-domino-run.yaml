format: 2
replaces: bonus-1/01-domino-theory
name: Domino Run
theme: temple
camera:
  yaw: -12
  pitch: 68
  zoom: 1
messages:
  - text: One Shoot sets it all going.
    x: 0.5
    y: 0.17
ending: One push, and they all fall down together.
nudge: The first domino must be reached with something to spare.
board: |
  .G1  .1  .1    ~S1 ~1  ~1  ~s1   ~S1 ~1  ~1  ~s1   ~S1 ~1  ~1  ~s1   ~S1 ~1  ~1  ~1    ~1  ~7s1
  _    _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   ~S1
  ~F1x ~1x ~1x   ~1x ~1x ~1x ~1x   ~1x ~1x ~1x ~1    ~1  ~S1 ~S1 ~s1   ~1  ~S1 ~S1 ~s1   ~S1 ~JS1
  ~1   _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _
  ~L1  ~s1 ~S1|w ~1  ~1  ~s1 ~S1|w ~1  ~1  ~s1 ~S1|w ~1  ~1  ~s1 ~S1|w ~1  ~1  ~s1 ~S1|w ~1  ~71
  _    _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   ~1
  ~F1  ~1  >     ~   <   ~1  >     ~   <   ~1  >     ~   <   ~1  >     ~   <   ~1  ~1    ~1  ~J1
  ~1   _   _     _   vS2 _   _     _   vS2 _   _     _   vS2 _   _     _   vS2 _   _     _   _
  ~1   _   vS1   _   vS1 _   vS1   _   vS1 _   vS1   _   vS1 _   vS1   _   vS1 _   _     _   _
  ~L1  ~s1 ~S1   ~s1 ~S1 ~s1 ~S1   ~s1 ~S1 ~s1 ~S1   ~s1 ~S1 ~s1 ~S1   ~s1 ~S1 .1  .1    .s1 _
  _    _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~s1 _   _     _   _
  _    _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~s1 _   _     _   _
  _    _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~s1 _   ~s1   _   _   _   _     _   _
  _    _   ~1    _   ~1  _   ~1    _   ~1  _   ~1    _   ~s1 _   _     _   _   _   _     _   _
  _    _   ~1    _   ~1  _   ~1    _   ~s1 _   ~s1   _   _   _   _     _   _   _   _     _   _
  _    _   ~1    _   ~1  _   ~1    _   ~s1 _   _     _   _   _   _     _   _   _   _     _   _
  _    _   ~1    _   ~s1 _   ~s1   _   _   _   _     _   _   _   _     _   _   _   _     _   _
  _    _   ~1    _   ~s1 _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _
  _    _   ~s1   _   _   _   _     _   _   _   _     _   _   _   _     _   _   _   _     _   _
solution: a1:c1
proved: true
