format: 1
name: Gordian Knot
theme: temple
camera:
  yaw: 45
  pitch: 54
  zoom: 1
ending: No sword required.
board: |
  ~Fs1 ~1  ~S1 ~7s1  _   _    _   _    _   _    _   _    _   ~F1 ~S1 ~s1 ~71
  ~S1  #   #   ~1    _   _    _   _    _   vS2  _   _    _   ~s1 #   #   ~S1
  ~1   #   #   ~S1   _   _    _   _    _   vS1  _   _    _   ~S1 #   #   ~s1
  ~Ls1 ~S1 ~s1 ~1    .G1 .s1  .1  ~1   ~g1 ~S1  ~1  ~s1  ~S1 ~1  ~s1 ~S1 ~J1
  _    _   _   ~1    _   #    #   #    _   ~s1  #   #    _   ~1  _   _   _
  _    _   _   ~S1|s #   ~Fs1 ~1  ~7S1 #   ~L1  ~S1 ~7s1 #   v   _   _   _
  _    _   _   ~s1   #   ~S1  #   ~s1  _   #    _   ~1   #   ~   _   _   _
  _    _   _   ~1    #   ~1   #   ~1   #   ~s1  #   ~S1  #   ^   _   _   _
  _    _   _   ~S1|s #   ~s1  #   ~S1  #   ~s1  #   ~s1  #   ~1  _   _   _
  _    _   _   ~s1   #   ~S1  #   ~Ls1 ~1  ~JS1 #   ~1   #   v   _   _   _
  _    _   _   ~1    #   ~1   _   #    #   #    _   ~S1  #   ~   _   _   _
  _    _   _   ~S1|s #   ~Ls1 ~S1 ~1   ~s1 ~S1  ~1  ~Js1 #   ^   _   _   _
  _    _   _   ~s1   _   #    #   #    #   #    #   #    _   ~1  _   _   _
  ~F1  ~S1 ~s1 ~1    ~1x ~1x  ~1x ~1x  ~1x ~1x  ~1x ~1x  ~1x ~1  ~S1 ~s1 ~71
  ~s1  #   #   ~S1   _   _    _   _    _   _    _   _    _   ~s1 #   #   ~S1
  ~S1  #   #   ~s1   _   _    _   _    _   _    _   _    _   ~S1 #   #   ~s1
  ~L1  ~s1 ~S1 ~J1   _   _    _   _    _   _    _   _    _   ~L1 ~s1 ~S1 ~J1
solution: e4:g4
proved: true
