format: 1
name: Domino Theory
theme: temple
camera:
  yaw: -14
  pitch: 52
  zoom: 1
messages:
  - text: One Shoot sets it all going. How hard?
    x: 0.5
    y: 0.17
ending: One push, five kinds of consequence.
board: |
  .G2  .2    .2  .2  ~S2 ~2    ~2  ~s2 ~S2 ~2    ~2  ~s2 ~S2 ~2    ~72
  _    _     _   _   _   _     _   _   _   _     _   _   _   _     ~s2
  ~F2x ~2x   ~2x ~2x ~2x ~2x   ~2x ~2x ~2  ~S2   ~S2 ~S2 ~S2 ~s2   ~JS2
  ~2   _     _   _   _   _     _   _   _   _     _   _   _   _     _
  ~Ls2 ~S2|w ~2  ~2  ~s2 ~S2|w ~2  ~2  ~s2 ~S2|w ~2  ~2  ~s2 ~S2|w ~72
  _    _     _   _   _   _     _   _   _   _     _   _   _   _     ~2
  ~F2  ~2    ~2  >1  ~1  <1    ~2  >1  ~1  <1    ~2  >1  ~1  <1    ~J2
  ~2   _     _   _   _   _     _   _   _   _     _   _   _   _     _
  ~L2  ~2    >1  >   ~s  ~S    ~   ~s  ~S  ~     ~s  ~S  .   .     .s
solution: a1:c1
proved: true
