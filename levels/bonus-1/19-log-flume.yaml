format: 2
replaces: bonus-1/19-big-dipper
name: Log Flume
theme: ember
camera:
  yaw: -16
  pitch: 56
  zoom: 1
ending: You will get wet.
nudge: A modest push is enough, because the hill does the rest.
board: |
  .G3 .3 .3 ~S3 ~3 ~3  >2 >1  >   ~   ~   ~   <   <1  <2  ~3  ~s3 ~S3 ~3 ~3   >2  >1  ~1   ~71
  _   _  _  _   _  _   _  _   _   _   _   _   _   _   _   _   _   _   _  _    _   _   _    ~1
  ~Fs ~  ~  ~   <  <1  <2 ~3  ~3  ~S3 ~s3 ~3  >2  >1  >   ~   ~   <   ~1 ~1   ~S1 ~S1 ~s1  ~J1
  ~S  _  _  _   _  _   _  _   _   _   _   _   _   _   _   _   _   _   _  _    _   _   _    _
  ~LS ~S ~  ~   <  <1  ~2 ~2x ~2x ~2x ~2x ~2x ~2x ~2x ~2x ~2  >1  >   ~s ~S|w ~   ~s  ~S|w ~7
  _   _  _  _   _  _   _  _   _   _   _   _   _   _   _   _   _   _   _  _    _   _   _    ~
  _   _  _  _   _  _   _  _   _   _   _   _   _   _   _   _   _   ~s  _  _    _   _   _    ~s
  _   _  _  _   _  _   _  _   _   _   _   _   _   ~s  _   _   _   ~s  _  _    _   _   _    ~S|n
  _   _  _  _   _  _   _  _   _   ~s  _   _   _   ~s  _   _   _   ~   _  _    _   _   _    ~
  _   _  _  _   _  ~s  _  _   _   ~Ss _   _   _   ~S  _   _   _   ~   _  _    _   _   _    ~s
  _   _  _  _   _  ~Ss _  vS1 _   ~S  _   vS1 _   ~   _   vS1 _   ~   _  vS1  _   _   _    ~S|n
  _   _  _  _   _  ~   _  vS  _   ~s  _   vS  _   ~s  _   vS  _   ~   _  vS   _   _   _    ~
  _   _  _  _   ~s ~Ss ~s ~Ss ~s  ~Ss ~s  ~Ss ~s  ~S  ~s  ~S  ~s  ~S  ~s ~S   ~s  ~   ~    ~J
  _   _  _  _   _  ^S  _  ~s  _   ^S  _   ~   _   ^S  _   ~   _   ^S  _  ~    _   _   _    _
  _   _  _  _   _  ^S1 _  ~S  _   ^S1 _   ~Ss _   ^S1 _   ~s  _   ^S1 _  ~    _   _   _    _
  _   _  _  _   _  _   _  ~Ss _   _   _   ~   _   _   _   ~   _   _   _  ~    _   _   _    _
  _   _  _  _   _  _   _  ~s  _   _   _   ~Ss _   _   _   ~S  _   _   _  ~    _   _   _    _
  _   _  _  _   _  _   _  _   _   _   _   ~s  _   _   _   ~s  _   _   _  ~    _   _   _    _
  _   _  _  _   _  _   _  _   _   _   _   _   _   _   _   ~s  _   _   _  ~s   _   _   _    _
  _   _  _  _   _  _   _  _   _   _   _   _   _   _   _   _   _   _   _  ~s   _   _   _    _
solution: a1:c1
proved: true
