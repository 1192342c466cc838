format: 2
replaces: bonus-1/09-conjunction
name: Orrery
theme: quantum
camera:
  yaw: 0
  pitch: 64
  zoom: 1
ending: Twelve planets, and one moment on which they all agree.
nudge: The outer planets set off first, because they have farthest to go.
board: |
  ~FS1  ~S1 ~1x  ~1x ~1x   ~1x ~s1 ~S1|w ~1    ~s1 ~S1|w ~71 _     _   >S1   ~1    >   ~   <     ~1  ~s1  ~S1 ~7S1
  ~S1   _   _    _   _     _   _   _     _     _   _     ~s1 _     _   _     _     _   _   _     _   _    _   ~S1
  ~s1   _   ~Fs1 ~S1 ~s1   ~S1 ~s1 ~S1   ~s1   _   >S1   ~S1 ~1    ~s1 ~S1   ~s1   ~S1 ~s1 ~S1   ~1  ~7s1 _   ~1x
  ~1    _   ~1   _   _     _   _   _     _     _   _     ~s1 _     _   _     _     _   _   _     _   ~S1  _   ~1x
  v     _   ~S1  _   ~Fs1  ~1  ~S1 ~s1   ~s1|e >S2 >S1   ~S1 ~s1   ~1  ~S1   ~s1   ~1  ~S1 ~7s1  _   ~s1  _   ~1x
  ~     _   ~s1  _   ~S1   _   _   _     _     _   _     ~s1 _     _   _     _     _   _   ~1    _   ~S1  _   ~1x
  ^     _   ~S1  _   ~1    _   ~F1 ~1    ~s1   _   >S1   ~S1 ~1    ~1  ~1    ~1    ~71 _   ~S1   _   ~s1  _   ~s1
  ~1    _   ~s1  _   ~s1   _   ~1  _     _     _   _     ~s1 _     _   _     _     ~1  _   ~s1   _   ~S1  _   ~S1|n
  ^S1   _   ~S1  _   ~S1   _   ~1  _     _     _   _     _   _     _   _     _     ~s1 _   ~s1|s _   ~s1  _   ~1
  _     _   ~s1  _   ~1    _   ~1  _     _     _   _     _   _     _   _     _     _   _   vS2   _   _    _   ~s1
  _     _   ~1   _   ~s1   _   ~1  _     _     _   _     _   _     _   _     _     vS1 _   vS1   _   vS1  _   ~S1|n
  ~F1   ~s1 ~S1  ~s1 ~S1   ~s1 ~S1 ~s1   _     _   _     #1  _     _   _     ~s1   ~S1 ~s1 ~S1   ~s1 ~S1  ~s1 ~J1
  ~S1|s _   ^S1  _   ^S1   _   ^S1 _     _     _   _     _   _     _   _     _     ~1  _   ~s1   _   ~1   _   _
  ~s1   _   _    _   ^S2   _   _   _     _     _   _     _   _     _   _     _     ~1  _   ~1    _   ~s1  _   _
  ~1    _   ~s1  _   ~s1|n _   ~s1 _     _     _   _     _   _     _   _     _     ~1  _   ~S1   _   ~S1  _   vS1
  ~S1|s _   ~S1  _   ~s1   _   ~1  _     _     _   _     ~s1 _     _   _     _     ~1  _   ~s1   _   ~s1  _   ~1
  ~s1   _   ~s1  _   ~S1   _   ~L1 ~1    ~1    ~1  ~1    ~S1 <S1   _   ~s1   ~1    ~J1 _   ~1    _   ~S1  _   v
  ~1x   _   ~S1  _   ~1    _   _   _     _     _   _     ~s1 _     _   _     _     _   _   ~S1   _   ~s1  _   ~
  ~1x   _   ~s1  _   ~Ls1  ~S1 ~1  ~s1   ~S1   ~1  ~s1   ~S1 <S1   <S2 ~s1|w ~s1   ~S1 ~1  ~Js1  _   ~S1  _   ^
  ~1x   _   ~S1  _   _     _   _   _     _     _   _     ~s1 _     _   _     _     _   _   _     _   ~1   _   ~1
  ~1x   _   ~Ls1 ~1  ~S1   ~s1 ~S1 ~s1   ~S1   ~s1 ~1    ~S1 <S1   _   ~s1   ~S1   ~s1 ~S1 ~s1   ~S1 ~Js1 _   ~s1
  ~S1   _   _    _   _     _   _   _     _     _   _     ~s1 _     _   _     _     _   _   _     _   _    _   ~S1
  ~LS1  ~S1 ~s1  ~1  >     ~   <   ~1    <S1   _   _     ~L1 ~S1|e ~s1 ~1    ~S1|e ~s1 ~1x ~1x   ~1x ~1x  ~S1 ~JS1
solution: ''
proved: true
