format: 2
replaces: bonus-1/18-cat-out-of-the-box
name: Cat's Whiskers
theme: quantum
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Alive, as it turns out, and wanting dinner.
nudge: It pricks up its ears long before it twitches.
board: |
  _   _    _   _    ~F1   ~71 _    _    _    _   _   _     _  _     _   _   _    _    _    ~F1 ~71   _    _   _    _
  _   _    _   _    ~1    ~L1 ~7S1 _    _    _   _   _     _  _     _   _   _    _    ~FS1 ~J1 ~1    _    _   _    _
  _   _    _   _    ~1    _   ~LS1 ~7S1 _    _   _   _     _  _     _   _   _    ~FS1 ~JS1 _   ~1    _    _   _    _
  _   _    _   _    v     _   _    ~LS1 ~7s1 _   _   _     _  _     _   _   ~Fs1 ~JS1 _    _   v     _    _   _    _
  _   _    _   _    ~     _   _    _    ~L1x ~1x ~1x ~71x  _  ~F1x  ~1x ~1x ~J1x _    _    _   ~     _    _   _    _
  _   _    _   _    ^     _   _    _    _    _   _   ~1x   _  ~1x   _   _   _    _    _    _   ^     _    _   _    _
  _   _    _   _    ~s1   _   _    #1   #1   _   _   ~S1|s _  ~S1|s _   _   #1   #1   _    _   ~s1   _    _   _    _
  _   _    _   _    ~S1|n _   _    #1   #1   _   _   ~s1   _  ~s1   _   _   #1   #1   _    _   ~S1|n _    _   _    _
  _   _    _   _    ~1    _   _    _    _    _   _   ^S1   _  ^S1   _   _   _    _    _    _   ~1    _    _   _    _
  _   _    _   _    ~L1   ~1  ~71  _    _    _   _   _     _  _     _   _   _    _    ~F1  ~1  ~J1   _    _   _    _
  _   _    _   _    _     _   ~s1  _    _    _   _   _     _  _     _   _   _    _    ~s1  _   _     _    _   _    _
  ~s1 ~s1  ~1  ~1   ~1    ~1  ~S1  <S1  <S2  _   _   _     #1 _     _   _   >S2  >S1  ~S1  ~1  ~1    ~1   ~1  ~s1  ~s1
  _   _    _   _    _     _   ~s1  _    _    _   _   #1    #1 #1    _   _   _    _    ~s1  _   _     _    _   _    _
  ~s1 ~s1  ~S1 ~1   ~s1   ~1  ~S1  <S1  <S2  _   _   _     _  _     _   _   >S2  >S1  ~S1  ~1  ~s1   ~1   ~S1 ~s1  ~s1
  _   _    _   _    _     _   ~s1  _    _    _   _   _     _  _     _   _   _    _    ~s1  _   _     _    _   _    _
  ~s1 ~Ss1 ~1  ~Ss1 ~1    ~s1 ~S1  <S1  <S2  _   _   _     _  _     _   _   >S2  >S1  ~S1  ~s1 ~1    ~Ss1 ~1  ~Ss1 ~s1
  _   _    _   _    _     _   ~1   _    _    _   _   _     _  _     _   _   _    _    ~1   _   _     _    _   _    _
  _   _    _   _    _     _   ~L1  ~1   ~71  _   _   _     _  _     _   _   ~F1  ~1   ~J1  _   _     _    _   _    _
  _   _    _   _    _     _   _    _    ~L1  ~s1 ~S1 .s1   _  .s1   ~S1 ~s1 ~J1  _    _    _   _     _    _   _    _
  _   _    _   _    _     _   _    _    _    _   _   _     _  _     _   _   _    _    _    _   _     _    _   _    _
solution: ''
proved: true
