format: 1
name: Ziggurat
theme: temple
camera:
  yaw: -8
  pitch: 50
  zoom: 1
messages:
  - text: It is a long way up.
    x: 0.5
    y: 0.17
ending: Four flights of stairs, and just enough left for the altar.
board: |
  _  _ _   _   _     _    _   _     #4  #4  #4    #4  #4  _     _    _   _     _   _    _     _
  _  _ _   _   _     _    _   _     _   _   _     _   _   _     _    _   _     _   _    _     _
  _  _ _   _   _     _    _   _     .4  .s4 .4    .4  ~S4 ~s4   ~7S4 _   _     _   _    _     _
  _  _ _   _   _     _    _   _     #3  #3  #3    #3  #3  #3    ~s4  _   _     _   _    _     _
  _  _ _   _   _     ~Fs4 ~S4 ~s4   ~S4 ~s4 ~S4   ~s4 ~S4 ~s4   ~JS4 _   _     _   _    _     _
  _  _ _   _   _     v3   #2  #2    #2  #2  #2    #2  #2  #2    #2   _   _     _   _    _     _
  _  _ _   _   _     ~3   #2  #2    #2  #2  #2    #2  #2  #2    #2   _   _     _   _    _     _
  _  _ _   _   _     ~LS3 ~s3 ~3    ~S3 ~S3 ~s3   ~3  ~S3 ~S3   ~s3  ~3  ~S3   ~S3 ~7s3 _     _
  _  _ _   _   _     #1   #1  #1    #1  #1  #1    #1  #1  #1    #1   #1  #1    #1  v2   _     _
  _  _ _   _   _     #1   #1  #1    #1  #1  #1    #1  #1  #1    #1   #1  #1    #1  ~2   _     _
  _  _ ~F2 ~2x ~2x   ~2x  ~2x ~2x   ~2x ~2x ~2x   ~2x ~2x ~2x   ~2x  ~2x ~2x   ~2x ~J2x _     _
  _  _ v1  #   #     #    #   #     #   #   #     #   #   #     #    #   #     #   #    _     _
  _  _ ~1  #   #     #    #   #     #   #   #     #   #   #     #    #   #     #   #    _     _
  _  _ ~L1 ~1  ~S1|e ~s1  ~1  ~S1|e ~s1 ~1  ~S1|e ~s1 ~1  ~S1|e ~s1  ~1  ~S1|e ~s1 ~1   ~S1|e ~7s1
  _  _ #   #   #     #    #   #     #   #   #     #   #   #     #    #   #     #   #    #     v
  _  _ #   #   #     #    #   #     #   #   #     #   #   #     #    #   #     #   #    #     ~
  .G . .   .   .     .    .   ~S    ~   ~s  ~S    ~   ~s  ~S    ~    ~s  ~S    ~   ~s   ~S    ~J
solution: a17:g17
proved: true
