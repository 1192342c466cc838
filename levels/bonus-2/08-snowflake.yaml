format: 2
replaces: bonus-2/08-rough-diamond
name: Snowflake
theme: glacier
camera:
  yaw: 45
  pitch: 56
  zoom: 1
ending: No two machines are alike.
nudge: It grows from the middle, and every arm is the same.
board: |
  >S1  ~s1 ~S1   ~7S1  _    _     _     _     _    _    _   _   ~s1  _   _   _    _    _     _     _     _    _     _     _   vS1
  _    _   _     ~S1   _    _     _     _     _    _    _   _   ~1   _   _   _    _    _     _     _     _    _     _     _   ~s1
  _    _   _     ~S1|n _    _     _     _     ~s1  ~Ss1 ~S1 ~s1 ~Ss1 <S1 <S2 _    _    _     _     _     _    _     _     _   ~S1
  _    _   _     ~L1x  ~1x  ~71x  _     _     _    _    _   _   ~s1  _   _   _    _    _     _     _     _    ~F1x  ~S1|e ~S1 ~JS1
  _    _   _     _     _    ~1x   _     _     _    _    >S2 >S1 ~Ss1 ~s1 ~S1 ~S1  ~Ss1 ~s1   _     _     _    ~1x   _     _   _
  _    _   _     _     _    ~1x   _     _     _    _    _   _   ~s1  _   _   _    ~F1  ~S1|e ~s1x  ~1x   ~1x  ~J1x  _     _   _
  _    _   _     _     _    ~s1x  ~s1|w ~Ss1  ~S1  ~S1  ~S1 ~s1 ~Ss1 <S1 <S2 _    ~1   _     ~s1|n _     _    _     _     _   _
  _    _   _     _     ~s1  ~S1|n _     _     _    _    _   _   ~s1  _   _   _    v    _     ~Ss1  _     _    _     _     _   _
  _    _   _     _     ~Ss1 ~L1   ~1    >     ~    <    ~1  ~1  ~J1  _   _   _    ~    _     ~S1   _     _    _     ~s1   _   _
  _    _   _     _     ~S1  _     _     _     _    _    _   _   _    _   _   _    ^    _     ~S1   _     _    _     ~Ss1  _   _
  _    _   vS2   _     ~S1  _     vS2   _     _    _    _   _   _    _   _   _    ~1   _     ~S1   _     vS2  _     ~S1   _   _
  _    _   vS1   _     ~s1  _     vS1   _     _    _    _   _   _    _   _   _    ~1   _     ~s1   _     vS1  _     ~s1   _   _
  ~s1  ~1  ~Ss1  ~s1   ~Ss1 ~s1   ~Ss1  ~s1   ~71  _    _   _   #1   _   _   _    ~L1  ~s1   ~Ss1  ~s1   ~Ss1 ~s1   ~Ss1  ~1  ~s1
  _    _   ~s1   _     ^S1  _     ~s1   _     ~1   _    _   _   _    _   _   _    _    _     ^S1   _     ~s1  _     ^S1   _   _
  _    _   ~S1   _     ^S2  _     ~S1   _     ~1   _    _   _   _    _   _   _    _    _     ^S2   _     ~S1  _     ^S2   _   _
  _    _   ~Ss1  _     _    _     ~S1   _     v    _    _   _   _    _   _   _    _    _     _     _     ~S1  _     _     _   _
  _    _   ~s1   _     _    _     ~S1   _     ~    _    _   _   ~F1  ~1  ~1  >    ~    <     ~1    ~71   ~Ss1 _     _     _   _
  _    _   _     _     _    _     ~Ss1  _     ^    _    _   _   ~s1  _   _   _    _    _     _     ~S1|s ~s1  _     _     _   _
  _    _   _     _     _    _     ~s1|s _     ~1   _    >S2 >S1 ~Ss1 ~s1 ~S1 ~S1  ~S1  ~Ss1  ~s1|e ~s1x  _    _     _     _   _
  _    _   _     ~F1x  ~1x  ~1x   ~s1x  ~S1|w ~J1  _    _   _   ~s1  _   _   _    _    _     _     ~1x   _    _     _     _   _
  _    _   _     ~1x   _    _     _     ~s1   ~Ss1 ~S1  ~S1 ~s1 ~Ss1 <S1 <S2 _    _    _     _     ~1x   _    _     _     _   _
  ~FS1 ~S1 ~S1|w ~J1x  _    _     _     _     _    _    _   _   ~s1  _   _   _    _    _     _     ~L1x  ~1x  ~71x  _     _   _
  ~S1  _   _     _     _    _     _     _     _    _    >S2 >S1 ~Ss1 ~s1 ~S1 ~Ss1 ~s1  _     _     _     _    ~S1|s _     _   _
  ~s1  _   _     _     _    _     _     _     _    _    _   _   ~1   _   _   _    _    _     _     _     _    ~S1   _     _   _
  ^S1  _   _     _     _    _     _     _     _    _    _   _   ~s1  _   _   _    _    _     _     _     _    ~LS1  ~S1   ~s1 <S1
solution: ''
proved: true
