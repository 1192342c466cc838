format: 2
replaces: bonus-1/08-butterfly-effect
name: Monarch
theme: meadow
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Somewhere, a tornado is being cancelled.
nudge: The wings are drawn first, and coloured in last.
board: |
  ~F1x  ~1x ~1x  ~1x ~71x _    _    _    _   vS1   _ _ _  _ _ vS1   _   _    _    _    ~F1x ~1x ~1x  ~1x ~71x
  ~1x   _   _    _   ~L1  ~7S1 _    _    _   ~1    _ _ _  _ _ ~1    _   _    _    ~FS1 ~J1  _   _    _   ~1x
  ~1    _   ~s1  _   _    ~LS1 ~7S1 _    _   ~s1   _ _ _  _ _ ~s1   _   _    ~FS1 ~JS1 _    _   ~s1  _   ~1
  v     _   ~Ss1 _   _    _    ~LS1 ~7s1 _   ~S1|n _ _ _  _ _ ~S1|n _   ~Fs1 ~JS1 _    _    _   ~Ss1 _   v
  ~     _   ~1   _   ~s1  _    _    ~L1  ~71 ~1    _ _ _  _ _ ~1    ~F1 ~J1  _    _    ~s1  _   ~1   _   ~
  ^     _   ~Ss1 _   ~S1  _    _    _    ~L1 ~J1   _ _ _  _ _ ~L1   ~J1 _    _    _    ~S1  _   ~Ss1 _   ^
  ~s1   _   ~1   _   ~s1  _    ~s1  _    _   _     _ _ #1 _ _ _     _   _    ~s1  _    ~s1  _   ~1   _   ~s1
  ~S1|n _   ~Ss1 _   ~S1  _    ~Ss1 _    _   _     _ _ #1 _ _ _     _   _    ~Ss1 _    ~S1  _   ~Ss1 _   ~S1|n
  ~1    _   ~1   _   ~s1  _    ~1   _    ~s1 _     _ _ #1 _ _ _     ~s1 _    ~1   _    ~s1  _   ~1   _   ~1
  ~L1   ~s1 ~Ss1 ~s1 ~S1  ~s1  ~Ss1 ~s1  ~S1 ~s1   _ _ #1 _ _ ~s1   ~S1 ~s1  ~Ss1 ~s1  ~S1  ~s1 ~Ss1 ~s1 ~J1
  _     _   ^S1  _   ^S1  _    ^S1  _    ^S1 _     _ _ #1 _ _ _     ^S1 _    ^S1  _    ^S1  _   ^S1  _   _
  _     _   ^S2  _   _    _    ^S2  _    _   _     _ _ #1 _ _ _     _   _    ^S2  _    _    _   ^S2  _   _
  _     _   _    _   _    _    _    _    _   _     _ _ #1 _ _ _     _   _    _    _    _    _   _    _   _
  _     _   vS2  _   _    _    vS2  _    _   _     _ _ #1 _ _ _     _   _    vS2  _    _    _   vS2  _   _
  _     _   vS1  _   vS1  _    vS1  _    vS1 _     _ _ #1 _ _ _     vS1 _    vS1  _    vS1  _   vS1  _   _
  ~F1   ~s1 ~Ss1 ~s1 ~S1  ~s1  ~Ss1 ~s1  ~S1 ~s1   _ _ #1 _ _ ~s1   ~S1 ~s1  ~Ss1 ~s1  ~S1  ~s1 ~Ss1 ~s1 ~71
  ~1    _   ~1   _   ~s1  _    ~1   _    ~s1 _     _ _ #1 _ _ _     ~s1 _    ~1   _    ~s1  _   ~1   _   ~1
  ~S1|s _   ~Ss1 _   ~S1  _    ~Ss1 _    _   _     _ _ #1 _ _ _     _   _    ~Ss1 _    ~S1  _   ~Ss1 _   ~S1|s
  ~s1   _   ~1   _   ~s1  _    ~s1  _    _   _     _ _ #1 _ _ _     _   _    ~s1  _    ~s1  _   ~1   _   ~s1
  v     _   ~Ss1 _   ~S1  _    _    _    ~F1 ~71   _ _ _  _ _ ~F1   ~71 _    _    _    ~S1  _   ~Ss1 _   v
  ~     _   ~1   _   ~s1  _    _    ~F1  ~J1 ~1    _ _ _  _ _ ~1    ~L1 ~71  _    _    ~s1  _   ~1   _   ~
  ^     _   ~Ss1 _   _    _    ~FS1 ~Js1 _   ~S1|s _ _ _  _ _ ~S1|s _   ~Ls1 ~7S1 _    _    _   ~Ss1 _   ^
  ~1    _   ~s1  _   _    ~FS1 ~JS1 _    _   ~s1   _ _ _  _ _ ~s1   _   _    ~LS1 ~7S1 _    _   ~s1  _   ~1
  ~1x   _   _    _   ~F1  ~JS1 _    _    _   ~1    _ _ _  _ _ ~1    _   _    _    ~LS1 ~71  _   _    _   ~1x
  ~L1x  ~1x ~1x  ~1x ~J1x _    _    _    _   ^S1   _ _ _  _ _ ^S1   _   _    _    _    ~L1x ~1x ~1x  ~1x ~J1x
solution: ''
proved: true
