format: 1
name: Cat Out of the Box
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Nothing is decided until you Shoot.
    x: 0.5
    y: 0.17
ending: Alive, as it turns out, and wanting dinner.
board: |
  ~F1 ~71 _   _     _     _      _    _    ~Fs1 ~7S1 _    _    _    _     _   _   _    _
  ~1  ~1  _   _     _     _      _    _    ~1   ~1   _    _    _    _     _   _   _    _
  ~1  ~L1 ~1  ~71   ~F1   ~1     ~s1  ~7S1 ~1   ~1   _    _    _    _     _   _   _    _
  ~1  ~F1 ~1  ~J1   ~S1   ~Fs1   ~1   ~J1  ~S1  ~s1  _    _    _    _     _   _   _    _
  v   ~1  #1  #1    .1    ~S1    #1   #1   ~s1  ~S1  _    _    _    _     _   _   _    _
  ~   ~1  #1  #1    .1    ~1     #1   #1   ~1   ~1   _    _    _    _     _   _   _    _
  ^   ~L1 ~1  ~1    .Gs1  ~L1    ~s1  ~S1  ~J1  ~1   _    _    _    _     _   _   ~F1x ~71x
  ~L1 ~1  ~71 ~F1   ~71   ~FS1|e ~7s1 ~F1  ~S1  ~Js1 _    _    _    _     _   _   ~1x  ~1x
  _   _   v   ~s1   ~S1|s ~1     ~1   ~1   _    _    _    _    _    _     _   _   ~1x  ~1x
  _   _   ~   ~S1|n ~s1   ~1     ~1   ~s1  _    _    _    _    _    _     _   _   ~1x  ~1x
  _   _   ^   ~1    ~1    ~s1    ~S1  ~LS1 ~1x  ~1x  ~1x  ~71x _    _     _   _   ~1x  ~1x
  _   _   ~1  ~1    ~1    ~S1|n  ~S1  ~F1  ~71  ~Fs1 ~71  ~1x  _    _     _   _   ~1x  ~1x
  _   _   v   ~s1   ~S1|s ~1     ~s1  ~1   ~S1  ~S1  ~1   ~L1x ~1x  ~1x   ~1x ~1x ~J1x ~1x
  _   _   ~   ~S1|n ~s1   ~1     ~1   ~s1  ~S1  ~S1  ~1   ~F1  ~71  ~F1x  ~1x ~1x ~1x  ~J1x
  _   _   ^   ~1    ~1    ~s1    ~1   ~S1  ~s1  ~1   ~S1  ~1   ~S1  ~1x   _   _   _    _
  _   _   ~L1 ~J1   ~L1   ~JS1|n ~L1  ~JS1 ~L1  ~J1  ~LS1 ~Js1 ~LS1 ~Js1x _   _   _    _
solution: e7:e5
proved: true
