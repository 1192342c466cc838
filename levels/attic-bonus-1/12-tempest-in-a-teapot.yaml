format: 1
name: Tempest in a Teapot
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
ending: Milk, no sugar.
board: |
  _    _    _    _   _    _   _    _     _     _    ~FS1 ~71    _     _    _     _      _    _     _     _   _   _
  _    _    _    _   _    _   _    _     _     _    ~s1  ~1     _     _    _     _      _    _     _     _   _   _
  _    _    _    _   _    _   _    _     ~FS1  ~1   ~J1  ~Ls1   ~S1   ~71  _     _      _    _     _     _   _   _
  _    _    _    _   _    _   _    _     ~Ls1  ~1   ~71  ~F1    ~1    ~J1  _     _      _    _     _     _   _   _
  ~Fs1 ~7S1 _    _   _    _   ~FS1 ~1    ~1    ~s1  ~JS1 ~L1    >     ~    <     ~1     >    ~     <     ~1  ~1  ~71
  ~1   ~1   _    _   _    _   ~Ls1 ~1    ~1    ~S1  ~7s1 ~F1    ~1    >    ~     <      ~1   >     ~     <   ~71 v
  ~1   ~L1  ~1   ~71 _    _   ~F1  ~s1   ~S1   ~1   ~J1  ~L1    ~1    ~1   ~1x   ~1x    ~1x  ~71x  _     _   v   ~
  ~L1  ~1   ~7S1 ~1  _    _   ~L1  ~S1   ~7s1  ~F1x ~1x  ~1x    ~71x  ~F1x ~1x   ~1x    ~1x  ~J1x  _     _   ~   ^
  _    _    ~s1  .G1 .1   .1  ~S1  ~1    ~J1   ~1x  #1   #1     ~1x   ~L1x ~1x   ~1x    ~1x  ~71x  _     _   ^   ~1
  _    _    ~L1  ~s1 ~1   ~1  ~S1  ~s1   ~71   ~1x  #1   #1     ~L1x  ~1x  ~1x   ~1x    ~1x  ~J1x  _     _   ~L1 ~J1
  _    _    _    _   ~Fs1 ~S1 ~1   ~1    ~J1   ~L1x ~1x  ~1x    ~1x   ~1x  ~1x   ~1x    ~s1x ~S1|w ~1    ~1  ~s1 ~7S1|w
  _    _    _    _   ~L1  ~1  ~1   ~1    ~S1   ~s1  ~71  ~Fs1   ~1    ~1   ~S1|e ~s1    ~1   ~1    ~S1|e ~s1 ~1  ~J1
  _    _    _    _   _    _   ~Fs1 ~S1|w ~1    ~1   ~J1  ~LS1|n ~1    ~1   ~s1   ~7S1|w _    _     _     _   _   _
  _    _    _    _   _    _   ~L1  ~1    ~S1|e ~s1  ~1   ~1     ~S1|e ~s1  ~1    ~J1    _    _     _     _   _   _
solution: d9:f9
proved: true
