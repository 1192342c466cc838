format: 1
name: Dead Man's Gold
actions: [shoot]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
ending: Fifteen men, and not one of them could reach it.
board: |
  _     _     ~F1  ~s1   ~S1   ~1     ~1    ~1    ~s1   ~S1    ~1   ~1    ~1   ~s1    ~S1  ~71  _    _
  _     _     ~L1  ~1    ~S1   ~s1    ~1    ~1    ~71   ~F1    ~1   ~1    ~S1  ~s1    ~1   ~J1  _    _
  .Gg1  .1    .1   ~S1   ~1    ~1     ~1    ~s1   ~JS1  ~Ls1   ~S1  ~1x   ~1x  ~1x    ~s1x ~G1x ~1x  ~71x
  ~1x   ~F1x  ~1x  ~G1x  ~g1x  ~1x    ~1x   ~G1x  ~7g1x ~Fg1x  ~1x  ~1x   ~1x  ~G1x   ~g1x ~1x  ~71x ~1x
  ~1x   ~g1x  #1   #1    #1    #1     ~FG1x ~1x   ~J1x  ~LG1x  ~1x  ~71x  #1   #1     #1   #1   ~1x  ~g1x
  ~1x   ~G1x  #1   #1    #1    #1     ~Lg1x ~1x   ~71x  ~FG1x  ~g1x ~J1x  #1   #1     #1   #1   ~G1x ~G1x
  ~G1x  ~1x   #1   #1    #1    #1     ~F1x  ~g1x  ~JG1x ~L1x   ~1x  ~71x  #1   #1     #1   #1   ~g1x ~1x
  ~Lg1x ~J1x  #1   #1    #1    #1     ~1x   ~F1   ~1    ~1     ~71  ~1x   #1   #1     #1   #1   ~L1x ~J1x
  ~F1x  ~s1x  ~G1x ~1x   ~1x   ~g1x   ~JG1x ~1    #1    #1     ~1   ~L1   >    ~      <    ~1   ~1   ~71
  ~L1   ~S1|e ~s1  ~1    ~1    ~S1|e  ~7s1  ~1    #1    #1     ~L1  ~1    ~1   ~1     >    ~    <    ~J1
  _     _     ~F1  ~s1   ~S1|w ~1     ~J1   ~L1   >     ~      <    ~1    >    ~      <    ~71  _    _
  _     _     ~L1  ~S1|e ~7s1  ~F1    ~1    ~S1|e ~7s1  ~F1    ~1   ~S1|e ~7s1 ~F1    ~1   ~J1  _    _
  _     _     _    _     ~1    ~s1    _     _     ~1    ~s1    _    _     ~1   ~g1    _    _    _    _
  _     _     _    _     ~L1   ~JS1|n _     _     ~L1   ~JS1|n _    _     ~L1  ~JS1|n _    _    _    _
solution: a3:c3
proved: true
