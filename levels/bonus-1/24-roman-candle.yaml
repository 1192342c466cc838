format: 2
replaces: bonus-1/24-fifth-of-november
name: Roman Candle
theme: neon
camera:
  yaw: 0
  pitch: 56
  zoom: 1
messages:
  - text: Light the fuse, and stand well back.
    x: 0.5
    y: 0.17
ending: Ooh. Aah.
nudge: A fuse this long still needs a proper spark.
board: |
  _   _    _   _    _     _    _   _   _     ~s1  _   _    _     ~s1  _   _   _   _    _    _    _   _   _
  _   _    _   _    _     _    _   _   _     ~Ss1 _   _    _     ~Ss1 _   _   _   _    _    _    _   _   _
  _   _    _   _    ~s1   _    _   _   _     ~S1  _   _    _     ~S1  _   _   _   _    ~s1  _    _   _   _
  _   _    _   _    ~L1   ~71  _   _   _     ~s1  _   _    _     ~s1  _   _   _   ~F1  ~J1  _    _   _   _
  _   _    _   _    _     ~S1  _   ~F1 ~s1   ~Ss1 ~s1 _    ~s1   ~Ss1 ~s1 ~71 _   ~S1  _    _    _   _   _
  _   _    _   _    _     ~S1  _   ~1  _     ^S1  _   _    _     ^S1  _   ~1  _   ~S1  _    _    _   _   _
  _   _    _   _    _     ~Ls1 ~1  ~S1 <S1   ^S2  _   _    _     ^S2  >S1 ~S1 ~1  ~Js1 _    _    _   _   _
  _   _    _   _    _     _    _   ~s1 _     _    _   _    _     _    _   ~s1 _   _    _    _    _   _   _
  ~s1 ~s1  ~1  ~S1  ~1    ~s1  ~1  ~S1 <S1   <S2  _   #1   _     >S2  >S1 ~S1 ~s1 ~1   ~Ss1 ~1   ~S1 ~s1 ~s1
  _   _    _   _    _     _    _   ~s1 _     _    _   _    _     _    _   ~s1 _   _    _    _    _   _   _
  _   _    _   _    _     ~F1  ~1  ~S1 <S1   <S2  _   _    _     >S2  >S1 ~S1 ~1  ~71  _    _    _   _   _
  _   _    _   _    ~F1   ~J1  _   ~s1 _     _    _   _    _     _    _   ~s1 _   ~L1  ~71  _    _   _   _
  _   _    _   ~Fs1 ~J1   _    _   ~1  _     _    _   ~s1  _     _    _   ~1  _   _    ~L1  ~7s1 _   _   _
  _   _    _   ~s1  _     _    _   ~L1 ~1    ~1   ~1  ~S1  <S1   _    _   ~1  _   _    _    ~s1  _   _   _
  _   _    _   _    _     _    _   _   _     _    _   ~s1  _     _    _   ~1  _   _    _    _    _   _   _
  _   _    _   _    _     _    _   _   _     _    >S1 ~S1  ~1    ~1   ~1  ~J1 _   _    _    _    _   _   _
  _   _    _   _    _     _    _   _   _     _    _   ~s1  _     _    _   _   _   _    _    _    _   _   _
  _   ~F1x ~1x ~1x  ~1x   ~1x  ~1x ~1x ~1x   ~1x  ~1x ~J1x _     _    _   _   _   _    _    _    _   _   _
  _   ~1x  _   _    _     _    _   _   _     _    _   _    _     _    _   _   _   _    _    _    _   _   _
  _   ~L1x ~1  >    ~     <    ~1  >   ~     <    ~1  >    ~     <    ~1  >   ~   <    ~71  _    _   _   _
  _   ~F1  ~1  ~s1  ~S1|w ~1   ~1  ~s1 ~S1|w ~1   ~1  ~s1  ~S1|w ~1   ~1  ~1  ~1  ~1   ~J1  _    _   _   _
  _   ~S1  _   _    _     _    _   _   _     _    _   _    _     _    _   _   _   _    _    _    _   _   _
  _   ~LS1 ~S1 ~s1  ~1    ~S1  ~s1 ~1  ~1    ~S1  ~s1 ~1   ~1    ~S1  ~s1 ~1  ~1  ~1   ~S1  .1   .1  .G1 _
solution: v23:t23
proved: true
