format: 1
name: Cascade
theme: meadow
camera:
  yaw: 0
  pitch: 46
  zoom: 1
ending: It all runs downhill in the end.
board: |
  _   _     _   _   _   _     _   _   _   _     vS3  #2 vS3  _     _   _   _   _     _   _   _   _     _
  ~F3 ~3    ~3  ~S3 ~s3 ~3    ~3  ~S3 ~s3 ~3    ~J3  #2 ~L3  ~3    ~s3 ~S3 ~3  ~3    ~s3 ~S3 ~3  ~3    ~73
  ~3  #     #   #   #1  #     #   #   #1  #1    #1   _  #1   #1    #1  #   #   #     #1  #   #   #     ~3
  v2  #     #   #   #1  #     #   #   #1  #1    #1   _  #1   #1    #1  #   #   #     #1  #   #   #     v2
  ~L2 >1    ~1  <1  ~2  >1    ~1  <1  ~2  ~2    ~72  #1 ~F2  ~2    ~2  >1  ~1  <1    ~2  >1  ~1  <1    ~J2
  #   #     #   #   #   #     #   #   #   #     ~2   #1 ~2   #     #   #   #   #     #   #   #   #     #
  #   #     #   #   #   #     #   #   #   #     v1   #  v1   #     #   #   #   #     #   #   #   #     #
  ~F1 ~S1|e ~s1 ~1  ~1  ~S1|e ~s1 ~1  ~1  ~S1|e ~Js1 #  ~Ls1 ~S1|w ~1  ~1  ~s1 ~S1|w ~1  ~1  ~s1 ~S1|w ~71
  ~1  #     #   #   #   #     #   #   #   #     #    _  #    #     #   #   #   #     #   #   #   #     ~1
  v   #     #   #   #   #     #   #   #   #     #    _  #    #     #   #   #   #     #   #   #   #     v
  ~L  ~x    ~x  ~x  ~x  ~x    ~x  ~x  ~x  ~x    ~7sx #  ~Fsx ~x    ~x  ~x  ~x  ~x    ~x  ~x  ~x  ~x    ~J
  #   #     #   #   #   #     #   #   #   #     ~S   #  ~S   #     #   #   #   #     #   #   #   #     #
  ~FS ~S    ~s  ~   ~   ~S    ~S  ~s  ~   ~     ~JS  #  ~LS  ~     ~   ~s  ~S  ~S    ~   ~   ~s  ~S    ~7S
  ~   #     #   #   #   #     #   #   #   #     #    _  #    #     #   #   #   #     #   #   #   #     ~
  ~Ls ~S    ~   ~s  ~S  ~     ~s  ~S  .   .     .s   #  .s   .     .   ~S  ~s  ~     ~S  ~s  ~   ~S    ~Js
solution: ''
proved: true
