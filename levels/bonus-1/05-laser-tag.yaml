format: 2
replaces: bonus-1/05-space-invader
name: Laser Tag
theme: neon
camera:
  yaw: 0
  pitch: 64
  zoom: 1
ending: They did not come in peace.
nudge: Keep an eye on what it has under its belly.
board: |
  ~F1  ~1  ~1   ~S1   ~s1  ~1  ~1   ~1    ~1   <S1 _    _    >S1 ~1   ~1    ~1   ~1  ~s1  ~S1   ~1   ~1  ~71
  ~L1  ~1  ~1   ~1    ~1   ~1  ~71  _     _    _   _    _    _   _    _     ~F1  ~1  ~1   ~1    ~1   ~1  ~J1
  _    _   _    _     _    _   ~L1x ~1x   ~1x  ~1x ~71x ~F1x ~1x ~1x  ~1x   ~J1x _   _    _     _    _   _
  _    _   _    _     ~F1x ~1x ~1x  ~1x   ~1x  ~1x ~J1x ~L1x ~1x ~1x  ~1x   ~1x  ~1x ~71x _     _    _   _
  _    _   _    _     ~1   _   _    _     _    _   _    _    _   _    _     _    _   ~1   _     _    _   _
  _    _   ~F1  ~S1|e ~Js1 _   #1   #1    _    _   _    _    _   _    #1    #1   _   ~Ls1 ~S1|w ~71  _   _
  _    _   ~s1  _     _    _   #1   #1    _    _   _    _    _   _    #1    #1   _   _    _     ~s1  _   _
  ~FS1 ~S1 ~JS1 _     _    _   _    _     _    _   _    _    _   _    _     _    _   _    _     ~LS1 ~S1 ~7S1
  ~S1  _   _    _     _    _   _    _     _    _   _    _    _   _    _     _    _   _    _     _    _   ~S1
  ~L1  ~1  >    ~     <    ~1  >    ~     <    ~71 _    _    ~F1 >    ~     <    ~1  >    ~     <    ~1  ~J1
  ~F1  ~1  ~1   ~1    ~1   ~1  ~1   ~S1|e ~s1  ~J1 _    _    ~L1 ~s1  ~S1|w ~1   ~1  ~1   ~1    ~1   ~1  ~71
  ~1   _   vS2  _     vS2  _   vS2  _     vS2  _   _    _    _   vS2  _     vS2  _   vS2  _     vS2  _   ~1
  ~1   _   vS1  _     vS1  _   vS1  _     vS1  _   _    _    _   vS1  _     vS1  _   vS1  _     vS1  _   ~1
  ~L1  ~s1 ~S1  ~s1   ~Ss1 ~s1 ~Ss1 ~s1   ~Ss1 ~s1 _    _    ~s1 ~Ss1 ~s1   ~Ss1 ~s1 ~Ss1 ~s1   ~S1  ~s1 ~J1
  _    _   ~1   _     ~1   _   ~1   _     ~s1  _   _    _    _   ~s1  _     ~1   _   ~1   _     ~1   _   _
  _    _   ~1   _     ~Ss1 _   ~Ss1 _     ~S1  _   _    _    _   ~S1  _     ~Ss1 _   ~Ss1 _     ~1   _   _
  _    _   ~1   _     ~s1  _   ~1   _     ~S1  _   _    _    _   ~S1  _     ~1   _   ~s1  _     ~1   _   _
  _    _   ~s1  _     ~S1  _   ~Ss1 _     ~S1  _   _    _    _   ~S1  _     ~Ss1 _   ~S1  _     ~s1  _   _
  _    _   ~s1  _     ~Ss1 _   ~s1  _     ~S1  _   _    _    _   ~S1  _     ~s1  _   ~Ss1 _     ~s1  _   _
  _    _   _    _     ~1   _   _    _     ~S1  _   _    _    _   ~S1  _     _    _   ~1   _     _    _   _
  _    _   _    _     ~Ss1 _   _    _     ~Ss1 _   _    _    _   ~Ss1 _     _    _   ~Ss1 _     _    _   _
  _    _   _    _     ~s1  _   _    _     ~s1  _   _    _    _   ~s1  _     _    _   ~s1  _     _    _   _
solution: ''
proved: true
