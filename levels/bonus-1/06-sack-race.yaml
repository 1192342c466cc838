format: 2
replaces: bonus-1/06-sports-day
name: Sack Race
theme: meadow
camera:
  yaw: -8
  pitch: 56
  zoom: 1
ending: Eight lanes, eight ways to run, and a dead heat.
nudge: The starter has only to reach the first of them at a run.
board: |
  _   _   ~F2  ~2  >1  ~1    <1  ~2  >1    ~1  <1   ~2   >1  ~1   <1    ~2  ~S2 .2   .2   .G2  _
  _   _   ~2   _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   _   ~L2x ~2x ~2x ~2x   ~2x ~2x ~2x   ~2x ~2x  ~2x  ~2x ~2x  ~2x   ~2x ~2x ~2x  ~2x  ~2x  ~72x
  _   _   _    _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    ~2
  _   _   ~F2  ~2  ~2  ~S2|e ~s2 ~2  ~S2|e ~s2 ~2   ~S2  ~s2 ~2   ~2    ~S2 ~s2 ~2   ~2   ~2   ~J2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   >S2 ~S2  ~2  >1  ~1    <1  ~2  >1    ~1  <1   ~2   >1  ~1   <1    ~2  ~2  ~2   ~2   ~2   ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   >S2 ~S2  ~2x ~2x ~2x   ~2x ~2x ~2x   ~2x ~2x  ~2x  ~2x ~2x  ~2x   ~2x ~2x ~2x  ~s2x ~S2  ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   >S2 ~S2  ~2  ~2  ~2    ~2  ~s2 ~S2|w ~2  ~2   ~2   ~2  ~s2  ~S2|w ~2  ~2  ~2   ~2   ~2   ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   >S2 ~S2  ~2  ~2  ~2    ~2  ~2  ~s2   ~S2 ~S2  ~S2  ~2  ~2   ~2    ~2  ~2  ~2   ~2   ~2   ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  >S3 >S2 ~S2  ~2  ~s2 ~2    ~S2 ~2  ~s2   ~2  ~S2  ~2   ~s2 ~2   ~S2   ~2  ~s2 ~2   ~S2  ~s2  ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  _   >S2 ~S2  ~s2 ~S2 ~7S2  _   _   ~F2   ~s2 ~S2  ~7S2 _   _    ~Fs2  ~S2 ~2  ~s2  ~S2  ~2   ~s2
  _   _   ~s2  _   _   ~LS2  ~s2 ~S2 ~J2   _   _    ~LS2 ~2  ~2   ~J2   _   _   _    _    _    _
  _   >S2 ~S2  ~2  >1  >     ~s  ~S  ~     <   <1   ~s2  ~S2 ~s2  ~S2   ~S2 ~s2 ~S2  ~s2  ~S2  ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
  >S3 >S2 ~Ss2 ~2  ~S2 ~2    ~2x ~2x ~2x   ~2x ~s2x ~s2x ~S2 ~Ss2 ~s2   ~S2 ~S2 ~Ss2 ~2   ~Ss2 ~s2
  _   _   ~s2  _   _   _     _   _   _     _   _    _    _   _    _     _   _   _    _    _    _
solution: t1:r1
proved: true
