format: 1
name: Echo
theme: ember
camera:
  yaw: -18
  pitch: 52
  zoom: 1
messages:
  - text: What goes out must come back.
    x: 0.5
    y: 0.17
ending: Echo.
board: |
  _      _      _      _    _       _      _    _   _    _    _   _    _     _  _    v1
  .G1    .g1    .1     ~Ss1 ~1      ~1     ~Ss1 ~1  ~1   ~Ss1 ~1  ~1   ~7Ss1 _  _    ~1
  _      _      _      _    _       _      _    _   _    _    _   _    ~1    _  _    ~1
  _      _      _      _    _       _      _    _   vS2  _    _   _    ~1    _  _    v
  _      _      _      _    _       _      _    _   vS1  _    _   _    ~Ss1  _  _    ~
  ~F1    ~1     ~Ss1|e ~1   ~1      ~Ss1|e ~1   ~s1 ~Ss1 ~1   ~1  ~1   ~J1   _  _    ^
  ~Ss1|n _      _      _    _       _      _    _   ~1   _    _   _    _     _  _    ~1
  ~1     _      _      _    _       _      _    _   ~Ss1 _    _   _    _     _  _    v
  ~1     _      _      _    _       _      _    _   ~L1  ~Ss1 ~1  ~Ss1 ~71   _  _    ~
  ~Ss1|n _      _      _    _       _      _    _   _    _    _   _    ~Ss1  _  _    ^
  ~1     _      _      _    _       _      _    _   _    _    _   _    ~1    _  _    ~1
  ~L1    ~Ss1|w ~1     ~1   ~7Ss1|w _      _    _   ~s1  ~s1  ~S1 ~1   ~JSs1 _  _    v
  _      _      _      _    ~1x     _      _    _   _    _    _   _    _     _  _    ~
  _      _      _      _    ~1x     _      _    _   _    _    _   _    _     _  _    ^
  _      _      _      _    ~L1x    ~Ss1   ~1   ~1  ~Ss1 ~1   ~1  ~Ss1 ~1    ~1 ~Ss1 ~J1
solution: a2:c2
proved: true
