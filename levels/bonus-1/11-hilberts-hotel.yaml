format: 1
name: Hilbert's Hotel
theme: neon
camera:
  yaw: 20
  pitch: 52
  zoom: 1
ending: Every guest moves along one room, and there is space for one more.
board: |
  _   _  _  _  ~F1x ~1x ~71x #   ~F1x   ~s1x ~7S1|w #   ~F1   ~s1 ~7S1|w #   ~FS1 ~1  ~71
  _   _  _  _  ~1x  #   ~1x  #   ~1x    #    ~1     #   ~1    #   ~1     #   ~S1  #   ~1
  _   _  _  _  ~1x  #   ~L1x ~1x ~J1x   #    ~1     #   ~S1|s #   ~L1    ~1  ~Js1 #   ~s1
  _   _  _  _  ~1x  _   #    _   #      _    ~s1    #   ~s1   _   #      _   #    _   ~S1
  _   _  _  _  ~L1x ~1x ~71x #   ~F1    ~1   ~JS1|n #   ~L1   ~1  ~7S1|s #   ~F1  ~1  ~JS1
  _   _  _  _  #    #   ~1x  #   ~s1    #    #      _   #     #   ~s1    #   ~1   #   #
  _   _  _  _  ~F1x ~1x ~J1x #   ~LS1|n ~1   ~1     ~s1 ~S1|w ~1  ~J1    #   ~Ls1 ~S1 ~7S1
  _   _  _  _  ~1x  _   #    _   #      #    #      _   #     #   #      _   #    _   ~1
  _   _  _  _  ~1x  #   ~FS1 ~s1 ~1     ~1   ~7S1   #   ~FS1  ~s1 ~S1    ~s1 ~7S1 #   ~1
  _   _  _  _  ~1x  #   ~1   _   #      #    ~s1    #   ~s1   #   #      _   ~s1  #   ~1
  _   _  _  _  ~L1x ~1x ~J1  #   ~FS1   ~1   ~J1    #   ~LS1  ~s1 ~7S1   #   ~LS1 ~S1 ~Js1
  _   _  _  _  #    #   #    _   ~s1    #    #      _   #     #   ~s1    _   #    #   #
  _   _  _  _  ~F1  ~s1 ~7S1 #   ~L1    ~1   ~7S1   #   ~FS1  ~s1 ~JS1   #   ~FS1 ~s1 ~7S1
  _   _  _  _  ~1   #   ~1   _   #      #    ~s1    #   ~s1   #   #      _   ~s1  #   ~1
  .G1 .1 .1 .1 ~JS1 #   ~L1  ~s1 ~S1    ~1   ~J1    #   ~LS1  ~s1 ~S1    ~s1 ~JS1 #   ~s1
solution: a15:c15
proved: true
