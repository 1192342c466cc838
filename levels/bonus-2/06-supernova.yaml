format: 2
replaces: bonus-2/06-spiral-galaxy
name: Supernova
theme: quantum
camera:
  yaw: 24
  pitch: 60
  zoom: 1
ending: It will be seen from a long way off.
nudge: Everything falls inward before anything flies out.
board: |
  >S1  ~1   ~1    ~1   ~s1 ~7S1 _     _   _    _   _   ~s1  _   _    _   _   ~F1  ~71 ~F1   ~71  ~F1 ~71x ~F1x  ~71  vS1
  ~F1  ~1   ~1    ~1   ~1  ~JS1 _     _   _    ~s1 _   ~Ss1 _   _    _   _   ~1   ~1  ~s1   v    v   ~1x  ~1x   ~1   ~1
  ~L1x ~1x  ~1x   ~1x  ~1x ~71x _     ~s1 _    ~1  _   ~1   _   _    _   _   ~1   ~1  ~S1|n ~    ~   ~1x  ~1x   ~1   ~1
  ~F1x ~1x  ~1x   ~1x  ~1x ~J1x _     ~s1 _    ~S1 _   ~Ss1 _   _    _   _   ~1   ~1  ~1    ^    ^   ~1x  ~1x   ~1   ~1
  ~L1  >    ~     <    ~1  ~71  _     ~1  _    ~s1 _   ~S1  _   _    _   _   ~1   ~1  ~1    ~1   ~1  ~1x  ~1x   ~1   ~s1
  ~F1  >    ~     <    ~1  ~J1  _     ~1  _    ~S1 _   ~s1  _   _    _   _   ~1   ~L1 ~J1   ~L1  ~J1 ~L1x ~J1x  ~LS1 ~JS1
  ~L1  ~s1  ~S1|w ~1   ~1  ~71  _     ~1  _    ~s1 _   ~Ss1 _   _    _   _   ~s1  _   _     _    _   _    _     _    _
  ~F1  ~1   ~1    ~1   ~1  ~J1  _     ~1  _    ~1  _   ~1   _   _    >S2 >S1 ~S1  ~1  ~1    ~1   ~1  ~s1  ~s1   _    _
  ~L1  ~1   ~1    ~1   ~1  ~1   ~s1   ~S1 ~s1  ~S1 ~s1 ~Ss1 ~s1 _    _   _   ~s1  _   _     _    _   _    _     _    _
  _    _    _     _    _   _    _     ^S1 _    ^S1 _   ^S1  _   _    _   >S1 ~S1  ~1  ~s1   ~S1  ~s1 ~S1  ~1    ~s1  _
  _    _    _     _    _   _    _     ^S2 _    _   _   ^S2  _   _    _   _   ~s1  _   _     _    _   _    _     _    _
  _    _    _     _    _   _    _     _   _    _   _   _    _   _    >S2 >S1 ~Ss1 ~1  ~Ss1  ~s1  ~S1 ~Ss1 ~1    ~Ss1 ~s1
  _    _    _     _    _   _    _     _   ~s1  _   _   _    #1  _    _   _   ~s1  _   _     _    _   _    _     _    _
  ~s1  ~Ss1 ~1    ~Ss1 ~S1 ~s1  ~Ss1  ~1  ~Ss1 <S1 <S2 _    _   _    _   _   _    _   _     _    _   _    _     _    _
  _    _    _     _    _   _    _     _   ~s1  _   _   _    _   vS2  _   _   _    vS2 _     _    _   _    _     _    _
  _    ~s1  ~1    ~S1  ~s1 ~S1  ~s1   ~1  ~S1  <S1 _   _    _   vS1  _   vS1 _    vS1 _     _    _   _    _     _    _
  _    _    _     _    _   _    _     _   ~s1  _   _   _    ~s1 ~Ss1 ~s1 ~S1 ~s1  ~S1 ~s1   ~1   ~1  ~1   ~1    ~1   ~71
  _    _    ~s1   ~s1  ~1  ~1   ~1    ~1  ~S1  <S1 <S2 _    _   ~1   _   ~1  _    ~1  _     ~F1  ~1  ~1   ~1    ~1   ~J1
  _    _    _     _    _   _    _     _   ~s1  _   _   _    _   ~Ss1 _   ~s1 _    ~1  _     ~L1  ~1  ~1   ~S1|e ~s1  ~71
  ~FS1 ~7S1 ~F1x  ~71x ~F1 ~71  ~F1   ~71 ~1   _   _   _    _   ~s1  _   ~S1 _    ~1  _     ~F1  ~1  >    ~     <    ~J1
  ~s1  ~1   ~1x   ~1x  ~1  ~1   ~1    ~1  ~1   _   _   _    _   ~S1  _   ~s1 _    ~1  _     ~L1  ~1  >    ~     <    ~71
  ~1   ~1   ~1x   ~1x  v   v    ~1    ~1  ~1   _   _   _    _   ~Ss1 _   ~S1 _    ~s1 _     ~F1x ~1x ~1x  ~1x   ~1x  ~J1x
  ~1   ~1   ~1x   ~1x  ~   ~    ~S1|s ~1  ~1   _   _   _    _   ~1   _   ~1  _    ~s1 _     ~L1x ~1x ~1x  ~1x   ~1x  ~71x
  ~1   ~1   ~1x   ~1x  ^   ^    ~s1   ~1  ~1   _   _   _    _   ~Ss1 _   ~s1 _    _   _     ~FS1 ~1  ~1   ~1    ~1   ~J1
  ^S1  ~L1  ~J1x  ~L1x ~J1 ~L1  ~J1   ~L1 ~J1  _   _   _    _   ~s1  _   _   _    _   _     ~LS1 ~s1 ~1   ~1    ~1   <S1
solution: ''
proved: true
