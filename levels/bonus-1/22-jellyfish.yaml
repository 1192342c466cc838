format: 2
replaces: bonus-1/22-anchors-aweigh
name: Jellyfish
theme: glacier
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Do not touch.
nudge: The bell pulses first, and the sting comes after.
board: |
  _    _   _     _   _    _    ~F1x ~1x ~1   ~S1|e ~s1 ~71 ~F1 ~s1 ~S1|w ~1   ~1x ~71x _    _    _   _     _   _
  _    _   _     _   ~F1x ~1x  ~J1x ~F1 ~1   ~1    ~1  ~J1 ~L1 ~1  ~1    ~1   ~71 ~L1x ~1x  ~71x _   _     _   _
  _    _   ~Fs1x ~1x ~J1x _    _    ~L1 ~1   ~1    ~1  ~71 ~F1 ~1  ~1    ~1   ~J1 _    _    ~L1x ~1x ~7s1x _   _
  _    _   ~S1|n ~F1 ~1   ~1   ~1   ~1  ~1   ~1    ~1  ~J1 ~L1 ~1  ~1    ~1   ~1  ~1   ~1   ~1   ~71 ~S1|n _   _
  ~FS1 ~S1 ~Js1  ~L1 ~1   ~1   ~1   ~1  ~1   ~1    ~1  ~71 ~F1 ~1  ~1    ~1   ~1  ~1   ~1   ~1   ~J1 ~Ls1  ~S1 ~7S1
  ~S1  _   ~F1   ~1  ~1   ~1   ~1   ~1  ~1   ~1    ~1  ~J1 ~L1 ~1  ~1    ~1   ~1  ~1   ~1   ~1   ~1  ~71   _   ~S1
  ~1   _   ~L1   ~1  ~1   ~1   ~1   ~1  ~1   ~1    ~1  <S1 >S1 ~1  ~1    ~1   ~1  ~1   ~1   ~1   ~1  ~J1   _   ~1
  v    _   _     _   _    _    _    _   _    _     _   _   _   _   _     _    _   _    _    _    _   _     _   v
  ~    _   _     vS2 _    _    vS2  _   _    vS2   _   _   _   _   vS2   _    _   vS2  _    _    vS2 _     _   ~
  ^    _   _     vS1 _    _    vS1  _   _    vS1   _   _   _   _   vS1   _    _   vS1  _    _    vS1 _     _   ^
  ~L1  ~1  ~s1   ~S1 ~1   ~s1  ~S1  ~1  ~s1  ~S1   ~s1 _   _   ~s1 ~S1   ~s1  ~1  ~S1  ~s1  ~1   ~S1 ~s1   ~1  ~J1
  _    _   _     ~1  _    _    ~1   _   _    ~1    _   _   _   _   ~1    _    _   ~1   _    _    ~1  _     _   _
  _    _   ~F1   ~J1 _    ~F1  ~Js1 _   ~F1  ~Js1  _   _   _   _   ~Ls1  ~71  _   ~Ls1 ~71  _    ~L1 ~71   _   _
  _    _   ~1    _   _    ~S1  _    _   ~S1  _     _   _   _   _   _     ~S1  _   _    ~S1  _    _   ~1    _   _
  _    _   ~L1   ~71 _    ~Ls1 ~71  _   ~Ls1 ~71   _   _   _   _   ~F1   ~Js1 _   ~F1  ~Js1 _    ~F1 ~J1   _   _
  _    _   _     ~1  _    _    ~S1  _   _    ~S1   _   _   _   _   ~S1   _    _   ~S1  _    _    ~1  _     _   _
  _    _   ~F1   ~J1 _    ~F1  ~Js1 _   ~F1  ~Js1  _   _   _   _   ~Ls1  ~71  _   ~Ls1 ~71  _    ~L1 ~71   _   _
  _    _   ~s1   _   _    ~S1  _    _   ~S1  _     _   _   _   _   _     ~S1  _   _    ~S1  _    _   ~s1   _   _
  _    _   ~s1   _   _    ~L1  ~7s1 _   ~Ls1 ~71   _   _   _   _   ~F1   ~Js1 _   ~Fs1 ~J1  _    _   ~s1   _   _
  _    _   _     _   _    _    ~s1  _   _    ~Ss1  _   _   _   _   ~Ss1  _    _   ~s1  _    _    _   _     _   _
  _    _   _     _   _    _    _    _   _    ~s1   _   _   _   _   ~s1   _    _   _    _    _    _   _     _   _
solution: ''
proved: true
