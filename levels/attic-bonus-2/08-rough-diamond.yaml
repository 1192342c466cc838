format: 1
name: Rough Diamond
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
ending: Cut, polished and set.
board: |
  _    _      _   _      _    _      .G1  .1     .1   .1     ~S1  ~71  _    _    _    _    _    _    _    _    _
  _    _      _   _      _    _      _    _      _    _      _    ~L1  ~7s1 _    _    _    _    _    _    _    _
  _    _      _   _      _    _      _    _      _    _      _    _    ~LS1 ~71  _    _    _    _    _    _    _
  _    _      _   _      _    _      _    ~F1    ~s1  ~7S1   _    _    _    ~L1  ~7s1 _    _    _    _    _    _
  _    _      _   _      _    _      ~FS1 ~J1    _    ~LS1   ~71  _    _    _    ~LS1 ~71  _    _    _    _    _
  _    _      _   _      _    ~Fs1   ~JS1 _      _    _      ~Ls1 ~7S1 _    _    _    ~L1  ~7s1 _    _    _    _
  _    _      _   _      ~F1  ~J1    _    _      ~FS1 ~7s1   _    ~L1  ~7s1 _    _    _    ~LS1 ~71  _    _    _
  _    _      _   ~FS1   ~JS1 _      _    ~FS1   ~Js1 ~LS1   ~7s1 _    ~LS1 ~71  _    _    _    ~L1  ~7s1 _    _
  _    _      ~F1 ~Js1   _    _      ~FS1 ~Js1   _    _      ~LS1 ~7s1 _    ~Ls1 ~7S1 _    _    _    ~LS1 ~71  _
  _    ~FS1   ~J1 _      _    ~FS1   ~Js1 _      _    _      _    ~LS1 ~71  _    ~L1  ~7s1 _    _    _    ~L1  ~7s1
  ~Fs1 ~JS1   _   _      ~FS1 ~Js1   _    _      _    _      _    _    ~1   _    _    ~LS1 ~71  _    _    _    ~S1
  ~1   _      _   _      ~s1  _      _    _      _    .s1    .1   .1   ~J1  _    _    _    ~s1  _    _    ~F1x ~J1
  ~L1  ~7S1|s _   _      ~LS1 ~7S1   _    _      _    _      _    _    _    _    _    ~F1  ~JS1 _    ~F1x ~J1x _
  _    ~Ls1   ~71 _      _    ~LS1   ~7S1 _      _    _      _    _    _    _    ~FS1 ~Js1 _    ~F1x ~J1x _    _
  _    _      ~L1 ~7S1|s _    _      ~LS1 ~7S1   _    _      _    _    _    ~Fs1 ~J1  _    ~F1x ~J1x _    _    _
  _    _      _   ~Ls1   ~71  _      _    ~LS1   ~7S1 _      _    _    ~F1  ~JS1 _    ~F1x ~J1x _    _    _    _
  _    _      _   _      ~L1  ~7S1|s _    _      ~LS1 ~7S1   _    ~FS1 ~Js1 _    ~F1x ~J1x _    _    _    _    _
  _    _      _   _      _    ~Ls1   ~71  _      _    ~LS1   ~s1  ~J1  _    ~F1x ~J1x _    _    _    _    _    _
  _    _      _   _      _    _      ~L1  ~7S1|s _    _      _    _    ~F1x ~J1x _    _    _    _    _    _    _
  _    _      _   _      _    _      _    ~Ls1   ~71  _      _    ~F1x ~J1x _    _    _    _    _    _    _    _
  _    _      _   _      _    _      _    _      ~L1  ~7S1|s ~F1x ~J1x _    _    _    _    _    _    _    _    _
  _    _      _   _      _    _      _    _      _    ~Ls1x  ~J1x _    _    _    _    _    _    _    _    _    _
solution: g1:j1
proved: true
