format: 2
replaces: bonus-2/01-gordian-knot
name: Celtic Cross
theme: temple
camera:
  yaw: 45
  pitch: 56
  zoom: 1
ending: No sword required.
nudge: Follow one strand through its knot, and you have followed all four.
board: |
  ~F1 ~s1 ~S1   ~71   _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~F1   ~s1   ~S1 ~71
  ~S1 #1  #1    ~s1   _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~1    #1    #1  ~s1
  ~s1 #1  #1    ~S1|n _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~1    #1    #1  ~S1
  ~L1 ~1  ~1    ~1    ~1  ~1x  ~1x ~1x ~1x  ~1x  ~1   ~S1|e ~s1 <S1   ~FS1 ~S1  ~s1  >   ~   <    ~1  ~1    ~S1|e ~s1 ~J1
  _   _   _     ~1    _   _    _   _   _    _    _    _     _   _     ~s1  _    _    _   _   _    _   ~1    _     _   _
  _   _   _     v     _   _    _   _   _    _    _    _     _   _     ~LS1 ~S1  ~71  _   _   _    _   ~1x   _     _   _
  _   _   _     ~     _   _    _   vS2 _    vS2  _    vS2   _   _     _    _    ~s1  _   _   _    _   ~1x   _     _   _
  _   _   _     ^     _   _    _   vS1 _    vS1  _    vS1   _   _     ~s1  ~s1  ~S1  <S1 <S2 _    _   ~1x   _     _   _
  _   _   _     ~s1   _   ~F1  ~s1 ~S1 ~s1  ~Ss1 ~s1  ~Ss1  ~s1 _     _    _    ~s1  _   _   _    _   ~1x   _     _   _
  _   _   _     ~S1   _   ~S1  _   ~s1 _    ~1   _    ~1    _   ~s1   ~Ss1 ~1   ~Ss1 <S1 <S2 _    _   ~1x   _     _   _
  _   _   _     ~LS1  ~s1 ~JS1 _   ~s1 _    ~Ss1 _    ~Ss1  _   _     _    _    ~s1  _   _   _    _   ~1    _     _   _
  _   _   _     vS1   _   _    _   _   _    ~s1  _    ~s1   _   ~s1   ~Ss1 ~1   ~Ss1 <S1 <S2 _    _   ~S1|s _     _   _
  _   _   _     ~s1   _   _    _   _   ~s1  _    _    _     #1  _     _    _    ~s1  _   _   _    _   ~s1   _     _   _
  _   _   _     ~S1|n _   _    >S2 >S1 ~Ss1 ~1   ~Ss1 ~s1   _   ~s1   _    ~s1  _    _   _   _    _   ^S1   _     _   _
  _   _   _     ~1    _   _    _   _   ~s1  _    _    _     _   ~Ss1  _    ~Ss1 _    ~s1 _   ~FS1 ~s1 ~7S1  _     _   _
  _   _   _     ~1x   _   _    >S2 >S1 ~Ss1 ~1   ~Ss1 ~s1   _   ~1    _    ~1   _    ~s1 _   ~S1  _   ~S1   _     _   _
  _   _   _     ~1x   _   _    _   _   ~s1  _    _    _     ~s1 ~Ss1  ~s1  ~Ss1 ~s1  ~S1 ~s1 ~J1  _   ~s1   _     _   _
  _   _   _     ~1x   _   _    >S2 >S1 ~S1  ~s1  ~s1  _     _   ^S1   _    ^S1  _    ^S1 _   _    _   v     _     _   _
  _   _   _     ~1x   _   _    _   _   ~s1  _    _    _     _   ^S2   _    ^S2  _    ^S2 _   _    _   ~     _     _   _
  _   _   _     ~1x   _   _    _   _   ~L1  ~S1  ~7S1 _     _   _     _    _    _    _   _   _    _   ^     _     _   _
  _   _   _     ~1    _   _    _   _   _    _    ~s1  _     _   _     _    _    _    _   _   _    _   ~1    _     _   _
  ~F1 ~s1 ~S1|w ~1    ~1  >    ~   <   ~s1  ~S1  ~JS1 >S1   ~s1 ~S1|w ~1   ~1x  ~1x  ~1x ~1x ~1x  ~1  ~1    ~1    ~1  ~71
  ~S1 #1  #1    ~1    _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~S1|s #1    #1  ~s1
  ~s1 #1  #1    ~1    _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~s1   #1    #1  ~S1
  ~L1 ~S1 ~s1   ~J1   _   _    _   _   _    _    _    _     _   _     _    _    _    _   _   _    _   ~L1   ~S1   ~s1 ~J1
solution: ''
proved: true
