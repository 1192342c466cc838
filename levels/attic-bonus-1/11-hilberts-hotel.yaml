format: 1
name: Hilbert's Hotel
theme: neon
camera:
  yaw: 20
  pitch: 52
  zoom: 1
ending: Every guest moves along one room, and there is space for one more.
board: |
  _   _  _  _  ~F1x ~1x ~71x _   ~F1x   ~s1x ~7S1|w _   ~F1   ~s1 ~7S1|w _   ~FS1 ~1  ~71
  _   _  _  _  ~1x  _   ~1x  _   ~1x    _    ~1     _   ~1    _   ~1     _   ~S1  _   ~1
  _   _  _  _  ~1x  _   ~L1x ~1x ~J1x   _    ~1     _   ~S1|s _   ~L1    ~1  ~Js1 _   ~s1
  _   _  _  _  ~1x  _   _    _   _      _    ~s1    _   ~s1   _   _      _   _    _   ~S1
  _   _  _  _  ~L1x ~1x ~71x _   ~F1    ~1   ~JS1|n _   ~L1   ~1  ~7S1|s _   ~F1  ~1  ~JS1
  _   _  _  _  _    _   ~1x  _   ~s1    _    _      _   _     _   ~s1    _   ~1   _   _
  _   _  _  _  ~F1x ~1x ~J1x _   ~LS1|n ~1   ~1     ~s1 ~S1|w ~1  ~J1    _   ~Ls1 ~S1 ~7S1
  _   _  _  _  ~1x  _   _    _   _      _    _      _   _     _   _      _   _    _   ~1
  _   _  _  _  ~1x  _   ~FS1 ~s1 ~1     ~1   ~7S1   _   ~FS1  ~s1 ~S1    ~s1 ~7S1 _   ~1
  _   _  _  _  ~1x  _   ~1   _   _      _    ~s1    _   ~s1   _   _      _   ~s1  _   ~1
  _   _  _  _  ~L1x ~1x ~J1  _   ~FS1   ~1   ~J1    _   ~LS1  ~s1 ~7S1   _   ~LS1 ~S1 ~Js1
  _   _  _  _  _    _   _    _   ~s1    _    _      _   _     _   ~s1    _   _    _   _
  _   _  _  _  ~F1  ~s1 ~7S1 _   ~L1    ~1   ~7S1   _   ~FS1  ~s1 ~JS1   _   ~FS1 ~s1 ~7S1
  _   _  _  _  ~1   _   ~1   _   _      _    ~s1    _   ~s1   _   _      _   ~s1  _   ~1
  .G1 .1 .1 .1 ~JS1 _   ~L1  ~s1 ~S1    ~1   ~J1    _   ~LS1  ~s1 ~S1    ~s1 ~JS1 _   ~s1
solution: a15:c15
proved: true
