format: 2
replaces: bonus-1/04-cupid
name: Heartstrings
theme: ember
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: It was bound to happen.
nudge: Two halves that start apart will meet in the middle.
board: |
  _   _     _    ~Fs1x ~1x ~1x  ~1x ~1x  ~7S1x _    _    _     _ _     _    _    ~FS1x ~1x  ~1x ~1x  ~1x ~7s1x _    _     _
  _   _     ~F1  ~JS1  _   _    _   _    ~LS1  ~7s1 _    _     _ _     _    ~Fs1 ~JS1  _    _   _    _   ~LS1  ~71  _     _
  _   ~Fs1  ~J1  >S1   ~1  ~1   ~1  ~71  _     ~L1  ~71  _     _ _     ~F1  ~J1  _     ~F1  ~1  ~1   ~1  <S1   ~L1  ~7s1  _
  _   ~S1|n ~F1  ~1    ~1  ~1   ~1  ~J1  _     _    ~L1  ~71   _ ~F1   ~J1  _    _     ~L1  ~1  ~1   ~1  ~1    ~71  ~S1|n _
  _   ~1    ~L1  ~1    ~1  ~1   ~1  ~1   ~1    ~71  _    ~S1|s _ ~S1|s _    ~F1  ~1    ~1   ~1  ~1   ~1  ~1    ~J1  ~1    _
  _   v     ~F1  ~1    ~1  ~1   ~1  ~1   ~1    ~J1  _    ~s1   _ ~s1   _    ~L1  ~1    ~1   ~1  ~1   ~1  ~1    ~71  v     _
  _   ~     ~L1  ~1    ~1  ~1   ~1  ~1   ~1    ~1   ~71  ~1    _ ~1    ~F1  ~1   ~1    ~1   ~1  ~1   ~1  ~1    ~J1  ~     _
  _   ^     _    _     _   _    _   _    _     _    ~L1  ~J1   _ ~L1   ~J1  _    _     _    _   _    _   _     _    ^     _
  _   ~s1   _    _     _   _    _   _    _     _    _    _     _ _     _    _    _     _    _   _    _   _     _    ~s1   _
  >S1 ~S1   ~1   ~1    ~1  ~1   ~1  ~1   ~s1   ~G1  ~1   ~g1   _ ~g1   ~1   ~G1  ~s1   ~1   ~1  ~1   ~1  ~1    ~1   ~S1   <S1
  _   ~L1   ~7s1 _     _   _    _   _    _     _    _    _     _ _     _    _    _     _    _   _    _   _     ~Fs1 ~J1   _
  >S2 >S1   ~S1  ~1    ~1  ~s1  ~1  ~Ss1 ~1    ~G1  ~s1  ~g1   _ ~g1   ~s1  ~G1  ~1    ~Ss1 ~1  ~s1  ~1  ~1    ~S1  <S1   <S2
  _   _     ~L1  ~7s1  _   _    _   _    _     _    _    _     _ _     _    _    _     _    _   _    _   ~Fs1  ~J1  _     _
  _   _     >S1  ~S1   ~1  ~s1  ~S1 ~s1  ~S1   ~G1  ~1   ~g1   _ ~g1   ~1   ~G1  ~S1   ~s1  ~S1 ~s1  ~1  ~S1   <S1  _     _
  _   _     _    ~Ls1  ~S1 ~7s1 _   _    _     _    _    _     _ _     _    _    _     _    _   ~Fs1 ~S1 ~Js1  _    _     _
  _   _     _    >S2   >S1 ~Ss1 ~1  ~Ss1 ~s1   ~G1  ~Sg1 ~s1   _ ~s1   ~Sg1 ~G1  ~s1   ~Ss1 ~1  ~Ss1 <S1 <S2   _    _     _
  _   _     _    _     _   ~Ls1 ~S1 ~7s1 _     _    _    _     _ _     _    _    _     ~Fs1 ~S1 ~Js1 _   _     _    _     _
  _   _     _    _     _   _    >S1 ~S1  ~s1   ~G1  ~S1  ~s1   _ ~s1   ~S1  ~G1  ~s1   ~S1  <S1 _    _   _     _    _     _
  _   _     _    _     _   _    _   ~Ls1 ~S1   ~S1  ~S1  ~7S1  _ ~FS1  ~S1  ~S1  ~S1   ~Js1 _   _    _   _     _    _     _
  _   _     _    _     _   _    _   _    _     _    _    ~s1   _ ~s1   _    _    _     _    _   _    _   _     _    _     _
solution: ''
proved: true
