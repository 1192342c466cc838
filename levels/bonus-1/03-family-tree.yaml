format: 2
replaces: bonus-1/03-chain-letter
name: Family Tree
theme: quantum
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Three generations, and all home for dinner at once.
nudge: One is enough to found a family, if it arrives at a run.
board: |
  .G1  .1  .1    ~S1  ~1  ~1   ~1    >    ~     <     ~1  >    ~   <    ~1    >    ~   <    ~1  ~1   ~1    ~71
  _    _   _     _    _   _    _     _    _     _     _   _    _   _    _     _    _   _    _   _    _     ~1
  ~F1x ~1x ~1x   ~1x  ~1x ~1x  ~1    ~1   ~1    ~1    ~1  ~S1  ~s1 ~1   ~1    ~S1  ~s1 ~1   ~1  ~1   ~1    ~J1
  ~L1  ~1  ~1    ~1   ~1  ~s1  ~S1|w ~1   ~s1   ~S1|w ~S1 ~7S1 _   _    _     _    _   _    _   _    _     _
  _    _   _     _    _   _    _     _    _     _     _   ~S1  _   _    _     _    _   _    _   _    _     _
  _    _   _     _    _   _    _     _    _     _     _   ~s1  _   _    _     _    _   _    _   _    _     _
  _    _   _     _    _   _    _     _    _     _     >S1 ~S1  ~1x ~1x  ~1x   ~1x  ~1x ~71x _   _    _     _
  _    _   _     _    _   ~F1x ~1x   ~1x  ~1x   ~1x   ~1x ~J1x _   _    _     _    _   ~1x  _   _    _     _
  _    _   _     _    _   ~1   _     _    _     _     _   _    _   _    _     _    _   ~1   _   _    _     _
  _    _   _     _    _   v    _     _    _     _     _   _    _   _    _     _    _   v    _   _    _     _
  _    _   _     _    _   ~    _     _    _     _     _   _    _   _    _     _    _   ~    _   _    _     _
  _    _   _     _    _   ^    _     _    _     _     _   _    _   _    _     _    _   ^    _   _    _     _
  _    _   _     _    _   ~s1  _     _    _     _     _   _    _   _    _     _    _   ~s1  _   _    _     _
  _    _   _     _    >S1 ~S1  ~1    ~1   ~71   _     _   _    _   _    _     _    >S1 ~S1  ~1  ~1   ~71   _
  _    _   ~F1   ~1   ~1  ~J1  _     _    ~1    _     _   _    _   _    ~F1   ~1   ~1  ~J1  _   _    ~1    _
  _    _   ~s1   _    _   _    _     _    ~s1   _     _   _    _   _    ~s1   _    _   _    _   _    ~s1   _
  _    _   ~S1|n _    _   _    _     _    ~S1|n _     _   _    _   _    ~S1|n _    _   _    _   _    ~S1|n _
  _    _   ~s1   _    _   _    _     _    ~s1   _     _   _    _   _    ~s1   _    _   _    _   _    ~s1   _
  >S2  >S1 ~S1   ~7s1 _   _    >S2   >S1  ~Ss1  ~7s1  _   _    >S2 >S1  ~Ss1  ~7s1 _   _    >S2 >S1  ~Ss1  ~7s1
  _    ~F1 ~J1   ~1   _   _    _     ~Fs1 ~J1   ~S1   _   _    _   ~Fs1 ~J1   ~S1  _   _    _   ~Fs1 ~J1   ~S1
  _    ~1  _     ~Ss1 _   _    _     ~S1  _     ~S1   _   _    _   ~S1  _     ~S1  _   _    _   ~S1  _     ~S1
  _    ~1  _     ~1   _   _    _     ~s1  _     ~S1   _   _    _   ~s1  _     ~S1  _   _    _   ~S1  _     ~S1
  _    ~1  _     ~Ss1 _   _    _     ~S1  _     ~Ss1  _   _    _   ~S1  _     ~Ss1 _   _    _   ~S1  _     ~Ss1
  _    ~s1 _     ~s1  _   _    _     ~s1  _     ~s1   _   _    _   ~s1  _     ~s1  _   _    _   ~s1  _     ~s1
solution: a1:c1
proved: true
