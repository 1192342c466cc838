format: 1
name: Coronation
theme: temple
camera:
  yaw: 0
  pitch: 68
  zoom: 1
ending: Long may you roll.
board: |
  ~F1  ~s1  _     _      _     _    _     _    _     _     ~F1   ~71   _   _   _   _      _     _   _     _     ~F1x  ~7G1x
  ~1   vS2  _     _      _     _    _     _    _     _     ~1    v     _   _   _   _      _     _   _     _     ~s1x  ~1x
  ~1   vS1  _     _      _     _    _     _    ~F1   ~7S1  ~1    ~     ~F1 ~71 _   _      _     _   _     _     ~1x   ~g1x
  ~S1  ~1   _     _      _     _    _     _    ~s1   ~1    ~S1   ^     ~1  v   _   _      _     _   _     _     ~G1x  ~1x
  ~s1  ~Ls1 ~1    ~7S1   _     _    _     _    ~1    ~Ls1  ~J1   ~L1   ~J1 ~   _   _      _     _   ~F1   ~s1   ~J1   ~G1x
  ~1   ~F1  ~7S1  ~1     _     _    _     _    ~S1   ~F1x  ~7G1x ~F1   ~71 ^   _   _      _     _   ~1    ~Fg1  ~7g1  ~1x
  ~1   ~1   ~s1   ~Ls1   ~1    ~S1  ~1    ~s1  ~J1   ~s1x  ~1    ~1    ~1  ~L1 >   ~      <     ~1  ~J1   ~S1|n ~1x   ~g1x
  ~S1  ~s1  ~1    ~F1    ~S1|e ~s1  ~71   ~F1x ~7G1x ~1x   ~Ls1  ~J1   ~1  ~F1 ~71 ~F1    ~S1|e ~s1 ~71   ~1    ~G1x  ~1x
  ~s1  ~S1  ~1    ~1     #1    #1   ~1    ~g1x ~1x   ~G1x  #1    #1    v   v   v   ~1     #1    #1  ~1    ~1    ~1x   ~G1x
  ~1   ~1   ~S1|s ~s1    #1    #1   ~S1|s ~1x  ~g1x  ~1x   #1    #1    ~   ~   ~   ~s1    #1    #1  ~S1|s ~s1   ~g1x  ~1x
  ~1   ~1   ~s1   ~LS1|n ~1    ~71  ~g1   ~G1x ~1x   ~Lg1x ~1x   ~7G1x ^   ^   ^   ~LS1|n ~1    ~71 ~s1   ~S1|n ~1x   ~g1x
  ~LS1 ~Js1 ~L1   ~1     ~S1|e ~Js1 ~Lg1  ~J1x ~LG1x ~1x   ~g1x  ~J1x  ~L1 ~J1 ~L1 <S1    <S2   ~s1 ~L1   ~J1   ~LG1x ~J1x
solution: ''
proved: true
