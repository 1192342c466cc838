format: 2
replaces: bonus-1/16-four-winds
name: Eye of the Storm
theme: glacier
camera:
  yaw: 30
  pitch: 64
  zoom: 1
ending: Quiet, isn't it?
nudge: All four winds blow towards the same calm place.
board: |
  _     _   ~F1x  ~1x   ~1x ~1x  ~1x ~1x ~s1 ~S1|w ~1   ~s1 ~S1  ~7S1  _   _   _   _    _   _     _     _   _
  _     _   ~1x   _     _   _    _   _   _   _     _    _   _    ~S1   _   _   _   _    _   _     _     _   _
  _     _   ~1    _     ~F1 ~1   ~1  >   ~   <     ~1   ~1  ~1   ~J1   _   _   _   >S1  ~s1 ~S1|w ~1    ~1x ~71x
  _     _   ~S1|s _     ~1  _    vS2 _   _   _     vS2  _   _    _     _   _   _   _    _   _     _     _   ~1x
  _     _   ~s1   _     ~1  _    vS1 _   vS1 _     vS1  _   _    _     _   _   _   ~F1  ~1  ~1    ~71   _   ~1x
  _     _   ^S1   _     ~L1 ~s1  ~S1 ~s1 ~S1 ~s1   ~Ss1 ~s1 _    _     _   _   _   ~s1  _   _     ~1    _   ~1x
  _     _   _     _     _   _    ~1  _   ~s1 _     ~s1  _   _    _     ~s1 ~s1 ~1  ~S1  <S1 <S2   ~1    _   ~1x
  _     _   _     _     _   _    ~s1 _   ~S1 _     ~S1  _   _    _     _   _   _   ~s1  _   _     v     _   ~1x
  _     _   _     _     _   _    ~s1 _   ~S1 _     ~S1  _   _    ~s1   ~S1 ~S1 ~s1 ~S1  <S1 _     ~     _   ~s1
  ~FS1  ~S1 ~71   _     _   _    _   _   ~s1 _     ~Ss1 _   _    _     _   _   _   ~s1  _   _     ^     _   ~S1|n
  ~S1   _   ~1    _     _   _    _   _   _   _     ~s1  _   ~s1  ~Ss1  ~S1 ~S1 ~s1 ~Ss1 <S1 <S2   ~1    _   ~1
  ~s1   _   ~1    _     _   ~s1  _   _   _   _     _    #1  _    _     _   _   _   ~s1  _   _     ~1    _   ~s1
  ~1    _   ~1    >S2   >S1 ~Ss1 ~s1 ~S1 ~S1 ~Ss1  ~s1  _   ~s1  _     _   _   _   _    _   _     ~1    _   ~S1
  ~S1|s _   v     _     _   ~s1  _   _   _   _     _    _   ~Ss1 _     ~s1 _   _   _    _   _     ~L1   ~S1 ~JS1
  ~s1   _   ~     _     >S1 ~S1  ~s1 ~S1 ~S1 ~s1   _    _   ~S1  _     ~S1 _   ~s1 _    _   _     _     _   _
  ~1x   _   ^     _     _   ~s1  _   _   _   _     _    _   ~S1  _     ~S1 _   ~s1 _    _   _     _     _   _
  ~1x   _   ~1    >S2   >S1 ~S1  ~1  ~s1 ~s1 _     _    _   ~s1  _     ~s1 _   ~1  _    _   _     _     _   _
  ~1x   _   ~1    _     _   ~s1  _   _   _   _     _    ~s1 ~Ss1 ~s1   ~S1 ~s1 ~S1 ~s1  ~71 _     vS1   _   _
  ~1x   _   ~L1   ~1    ~1  ~J1  _   _   _   _     _    _   ^S1  _     ^S1 _   ^S1 _    ~1  _     ~s1   _   _
  ~1x   _   _     _     _   _    _   _   _   _     _    _   ^S2  _     _   _   ^S2 _    ~1  _     ~S1|n _   _
  ~L1x  ~1x ~1    ~S1|e ~s1 <S1  _   _   _   ~F1   ~1   ~1  ~1   >     ~   <   ~1  ~1   ~J1 _     ~1    _   _
  _     _   _     _     _   _    _   _   _   ~S1   _    _   _    _     _   _   _   _    _   _     ~1x   _   _
  _     _   _     _     _   _    _   _   _   ~LS1  ~S1  ~s1 ~1   ~S1|e ~s1 ~1x ~1x ~1x  ~1x ~1x   ~J1x  _   _
solution: ''
proved: true
