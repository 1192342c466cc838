format: 1
name: Space Invader
theme: neon
camera:
  yaw: 0
  pitch: 66
  zoom: 1
ending: They come in peace, and in single file.
board: |
  _   _   _    _   ~F1x ~71x _    _    _   _   _    _    _      _     _    _     ~Fs1   ~7S1|w _   _      _    _
  _   _   _    _   ~1x  ~1x  _    _    _   _   _    _    _      _     _    _     ~1     ~1     _   _      _    _
  _   _   _    _   ~1x  ~L1x ~1x  ~71x _   _   _    _    _      _     ~Fs1 ~S1|w ~J1    ~1     _   _      _    _
  _   _   _    _   ~L1x ~1x  ~71x ~1x  _   _   _    _    _      _     ~1   ~F1   ~S1|e  ~Js1   _   _      _    _
  _   _   _    _   ~F1x ~1x  ~J1x ~L1x ~1x ~1x ~1x  ~s1x ~s1x   ~S1|w ~J1  ~L1   ~s1    ~7S1|w _   _      _    _
  _   _   _    _   ~1x  ~FS1 ~1   ~s1  ~1  ~1  ~7S1 ~F1  ~1     >     ~    <     ~71    ~1     _   _      _    _
  _   _   ~F1x ~1x ~J1x ~1   #1   #1   ~F1 ~s1 ~J1  ~L1  ~1     ~71   #1   #1    ~1     ~L1    ~s1 ~7S1|w _    _
  _   _   ~LS1 ~1  ~s1  ~J1  #1   #1   ~L1 ~S1 ~71  ~F1  ~1     ~J1   #1   #1    ~LS1|e ~s1    ~1  ~J1    _    _
  ~s1 >S2 >S1  ~1  ~1   ~s1  ~1   ~S1  ~1  ~1  ~Js1 ~L1  >      ~     <    ~1    >      ~      <   ~1     ~1   ~s1
  ~1  ~F1 ~1   ~1  ~S1  ~s1  ~1   ~1   ~1  ~S1 ~7s1 ~F1x ~1x    ~1x   ~1x  ~1x   ~1x    ~1x    ~1x ~1x    ~71x vS2
  ~1  ~s1 _    _   ~F1  ~1   ~s1  ~S1  ~1  ~1  ~J1  ~L1x ~1x    ~1x   ~1x  ~1x   ~1x    ~7s1x  _   _      ~1x  vS1
  ~S1 ~S1 _    _   ~1   ~F1  >    ~    <   ~1  ~1   ~1   ~S1|e  ~s1   ~1   ~1    ~7S1|s ~s1x   _   _      ~1x  ~1x
  ~s1 ~1  _    _   v    ~1   _    _    _   _   _    _    _      _     _    _     ~s1    ~S1|n  _   _      ~1x  ~1x
  ~L1 ~J1 _    _   ~    ~1   _    _    _   _   _    _    _      _     _    _     ~1     ~1     _   _      ~L1x ~J1x
  _   _   _    _   ^    ~L1  >    ~    <   ~71 _    _    ~F1    ~1    ~s1  ~S1|w ~J1    ~1     _   _      _    _
  _   _   _    _   ~L1  ~1   >    ~    <   ~J1 _    _    ~LS1|e ~s1   ~1   ~1    ~S1|e  ~Js1   _   _      _    _
solution: ''
proved: true
