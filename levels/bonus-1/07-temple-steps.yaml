format: 2
replaces: bonus-1/07-ziggurat
name: Temple Steps
theme: temple
camera:
  yaw: -8
  pitch: 56
  zoom: 1
messages:
  - text: It is a long way up.
    x: 0.5
    y: 0.17
ending: One climbs up, and eight come down.
nudge: Every flight of stairs takes its toll, so pay for all three at the start.
board: |
  _    _   _    _     _    _   _     _   vS4 _   vS4 _   vS4 _   vS4 _   vS4 _   vS4 _   vS4 _   vS4 _  _
  _    _   _    _     _    _   ~F4   ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 ~s4 ~S4 .4 .s4
  _    _   _    _     _    _   ~S4|s _   ~4  _   ~4  _   ~4  _   ~4  _   ~s4 _   ~s4 _   ~s4 _   ~s4 _  _
  _    _   _    _     _    _   ~s4   _   ~4  _   ~4  _   ~4  _   ~4  _   ~S4 _   ~S4 _   ~S4 _   ~S4 _  _
  _    _   _    _     _    _   v3    _   v3  _   v3  _   v3  _   v3  _   v3  _   v3  _   v3  _   v3  _  _
  _    _   _    _     ~F3x ~3x ~J3x  _   ~3  _   ~3  _   ~s3 _   ~s3 _   ~3  _   ~3  _   ~s3 _   ~s3 _  _
  _    _   _    _     ~3x  _   _     _   ~3  _   ~3  _   ~S3 _   ~S3 _   ~s3 _   ~s3 _   ~S3 _   ~S3 _  _
  _    _   _    _     ~3x  _   _     _   ~3  _   ~3  _   ~3  _   ~3  _   ~S3 _   ~S3 _   ~S3 _   ~S3 _  _
  _    _   _    _     v2   _   _     _   v2  _   v2  _   v2  _   v2  _   v2  _   v2  _   v2  _   v2  _  _
  _    _   ~Fs2 ~S2|w ~J2  _   _     _   ~2  _   ~s2 _   ~2  _   ~s2 _   ~2  _   ~s2 _   ~2  _   ~s2 _  _
  _    _   ~2   _     _    _   _     _   ~2  _   ~S2 _   ~2  _   ~S2 _   ~s2 _   ~S2 _   ~s2 _   ~S2 _  _
  _    _   ~2   _     _    _   _     _   ~2  _   ~2  _   ~2  _   ~2  _   ~S2 _   ~S2 _   ~S2 _   ~S2 _  _
  _    _   v1   _     _    _   _     _   v1  _   v1  _   v1  _   v1  _   v1  _   v1  _   v1  _   v1  _  _
  ~FS1 ~S1 ~J1  _     _    _   _     _   ~1  _   ~1  _   ~s1 _   ~s1 _   ~1  _   ~1  _   ~s1 _   ~s1 _  _
  ~S1  _   _    _     _    _   _     _   ~1  _   ~1  _   ~S1 _   ~S1 _   ~s1 _   ~s1 _   ~S1 _   ~S1 _  _
  ~s1  _   _    _     _    _   _     _   ~1  _   ~1  _   ~1  _   ~1  _   ~S1 _   ~S1 _   ~S1 _   ~S1 _  _
  ~S1  _   _    _     _    _   _     _   ~s1 _   ~s1 _   ~s1 _   ~s1 _   ~s1 _   ~s1 _   ~s1 _   ~s1 _  _
  ~S1  _   _    _     _    _   _     _   _   _   _   _   _   _   _   _   _   _   _   _   _   _   _   _  _
  ~s1  _   _    _     _    _   _     _   _   _   _   _   _   _   _   _   _   _   _   _   _   _   _   _  _
  ~L1  ~1  ~1   ~1    ~1   >   ~     <   ~1  >   ~   <   ~1  >   ~   <   ~1  >   ~   <   ~1  ~1  ~71 _  _
  _    _   _    _     _    _   _     _   _   _   _   _   _   _   _   _   _   _   _   _   _   _   ~1  _  _
  _    _   _    _     _    _   _     .G1 .1  .1  .1  .1  ~S1 ~1  ~1  ~1  ~s1 ~S1 ~1  ~1  ~1  ~1  ~J1 _  _
solution: h22:l22
proved: true
