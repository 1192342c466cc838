format: 1
name: Big Fish
theme: glacier
camera:
  yaw: 0
  pitch: 60
  zoom: 1
ending: It was at least this big.
board: |
  _   _   _    _    _    _    _    _    ~F1  ~71   ~F1    ~7s1  ~F1x  ~71x  _      _     _      _    _   _   _    _
  _   _   _    _    _    _    _    _    ~S1  ~s1   ~1     ~S1|n ~1x   ~1x   _      _     _      _    _   _   _    _
  _   _   _    _    ~F1  ~s1  ~1   ~7S1 ~1   ~s1   ~S1|s  ~1    ~1    ~1x   ~F1x   ~71x  _      _    _   _   ~FS1 ~71
  _   _   _    _    ~L1  ~S1  ~71  ~1   ~s1  ~S1|n ~s1    ~1    ~1    ~1x   ~1x    ~1x   _      _    _   _   ~S1  ~1
  _   _   ~F1  ~71  #1   #1   ~s1  ~1   ~1   ~1    ~1     ~s1   ~S1|s ~1x   ~1x    ~1x   ~F1x   ~71x _   _   ~s1  ~1
  _   _   ~1   ~1   #1   #1   ~1   ~s1  ~1   ~1    ~1     ~S1|n ~s1   ~1x   ~1x    ~1x   ~1x    ~s1x _   _   ~1   ~s1
  ~F1 ~s1 ~JS1 ~s1  >S2  >S1  ~J1  ~L1  ~JS1 ~Ls1  ~JS1|w ~L1   ~J1   ~L1x  ~J1x   ~L1x  ~J1x   ~LS1 ~S1 ~1  ~J1  ~S1
  ~L1 ~1  ~7S1 ~FS1 ~7s1 ~FS1 ~7S1 ~F1  ~71  ~F1x  ~71x   ~F1x  ~71x  ~F1   ~7S1|s ~Fs1  ~71    ~F1  <S1 <S2 ~s1  ~S1
  _   _   ~s1  ~1   ~1   ~1   ~s1  ~1   ~S1  ~1x   ~1x    ~1x   ~1x   ~1    ~s1    ~S1|n ~1     ~s1  _   _   ~1   ~1
  _   _   ~L1  ~J1  ~1   ~1   ~1   ~s1  ~S1  ~1x   ~1x    ~1x   ~1x   ~s1   ~1     ~1    ~LS1|e ~Js1 _   _   ~1   ~1
  _   _   _    _    ~1   ~1   ~1   ~S1  ~s1  ~1x   ~1x    ~1x   ~1    ~S1|n ~1     ~1    _      _    _   _   ~S1  ~1
  _   _   _    _    ~LS1 ~Js1 ~L1  ~JS1 ~1   ~s1x  ~1x    ~1x   ~L1   ~J1   ~LS1|e ~Js1  _      _    _   _   ~LS1 ~Js1
  _   _   _    _    _    _    _    _    ~1   ~S1   ~1x    ~1x   _     _     _      _     _      _    _   _   _    _
  _   _   _    _    _    _    _    _    ~L1  ~JS1  ~L1x   ~J1x  _     _     _      _     _      _    _   _   _    _
solution: ''
proved: true
