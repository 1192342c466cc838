format: 1
name: Tortoise and Hare
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
ending: The hare was there in an Instant, and slept through the rest.
board: |
  _   _  _    _  _   vS2 _   _    _   _     _     _      _   _     _   _    _   _    _   _   _   _
  _   _  _    _  _   vS1 _   _    _   _     _     _      _   _     _   _    _   _    _   _   _   _
  .G1 .1 .1   .1 ~g1 ~S1 ~1  ~s1  ~S1 ~S1   ~S1   ~S1    ~S1 ~S1   ~S1 ~S1  ~S1 ~S1  ~S1 ~S1 ~S1 ~7S1
  _   _  _    _  _   ~1  _   _    _   _     _     _      _   _     _   _    _   _    _   _   _   ~S1
  _   _  _    _  _   ~s1 _   _    _   _     _     _      _   _     _   _    _   _    _   _   _   ~S1
  _   _  ~Fs1 ~1 ~S1 ~J1 _   ~F1x ~1x ~71x  _     ~FS1|s ~1  ~7s1  _   ~Fs1 ~S1 ~71  _   _   _   ~S1
  _   _  ~1   _  _   _   _   ~1x  _   ~1x   _     ~s1    _   ~S1|n _   v    _   ~s1  _   _   _   ~S1
  _   _  ~LS1 ~1 ~s1 ~71 _   ~1x  _   ~1x   _     ~1     _   ~1    _   ~    _   ~S1  _   _   _   ~S1
  _   _  _    _  _   ~S1 _   ~1x  _   ~1x   _     ~S1|s  _   ~s1   _   ^    _   ~1   _   _   _   ~S1
  _   _  ~FS1 ~1 ~s1 ~J1 _   ~1x  _   ~1x   _     ~s1    _   ~S1|n _   ~1   _   ~s1  _   _   _   ~S1
  _   _  ~1   _  _   _   _   ~1x  _   ~1x   _     ~1     _   ~1    _   v    _   ~S1  _   _   _   ~S1
  _   _  ~Ls1 ~1 ~S1 ~71 _   ~1x  _   ~1x   _     ~S1|s  _   ~s1   _   ~    _   ~1   _   _   _   ~S1
  _   _  _    _  _   ~1  _   ~1x  _   ~s1x  _     ~s1    _   ~S1|n _   ^    _   ~s1  _   _   _   ~1
  _   _  _    _  _   ~L1 ~1x ~J1x _   ~Ls1x ~S1|w ~J1    _   ~L1   ~1  ~J1  _   ~LS1 ~s1 _   _   ~s1
  _   _  _    _  _   _   _   _    _   _     _     _      _   _     _   _    _   _    _   #1  #1  #1
solution: a3:c3
proved: true
