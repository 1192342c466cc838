format: 2
replaces: bonus-2/12-theory-of-everything
name: Big Bang
theme: quantum
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: The Chromates have seen enough. You may have the secrets of the universe.
nudge: All four corners of the universe are wound up before anything goes off.
board: |
  ~F1  ~1   ~1  ~1  ~1  ~1   >    ~   <    ~1  ~1  <S1   _  >S1   ~1  ~1  >    ~   <    ~1   ~1  ~1  ~1  ~1   ~71
  ~1   ~F1x ~1x ~1x ~1x ~1x  ~1x  ~1x ~1x  ~1x ~1x ~71x  _  ~F1x  ~1x ~1x ~1x  ~1x ~1x  ~1x  ~1x ~1x ~1x ~71x ~1
  ~1   ~1   _   _   _   _    _    _   _    _   _   ~1    _  ~1    _   _   _    _   _    _    _   _   _   ~1   ~1
  v    ~1   _   _   _   _    .s1  ~1  ~71  _   _   ~1    _  ~1    _   _   ~F1  ~1  .s1  _    _   _   _   ~1   v
  ~    ~1   _   _   _   _    _    _   ~1   _   _   ~s1   _  ~s1   _   _   ~1   _   _    _    _   _   _   ~1   ~
  ^    ~1   _   _   _   ~s1  ~Ss1 ~1  ~Ss1 <S1 <S2 ~S1|n _  ~S1|n >S2 >S1 ~Ss1 ~1  ~Ss1 ~s1  _   _   _   ~1   ^
  ~1   ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~1
  ~1   ~1   _   _   ~s1 ~Ss1 ~1   ~s1 ~S1  <S1 <S2 ~1    _  ~1    >S2 >S1 ~S1  ~s1 ~1   ~Ss1 ~s1 _   _   ~1   ~1
  ~1   ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~1
  ~1   ~1   _   ~s1 ~s1 ~S1  ~1   ~s1 ~S1  <S1 <S2 ~1    _  ~1    >S2 >S1 ~S1  ~s1 ~1   ~S1  ~s1 ~s1 _   ~1   ~1
  ~s1  ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~s1
  ~LS1 ~JS1 _   _   _   _    _    _   ~L1  ~1  ~1  ~J1   _  ~L1   ~1  ~1  ~J1  _   _    _    _   _   _   ~LS1 ~JS1
  _    _    _   _   _   _    _    _   _    _   _   _     #1 _     _   _   _    _   _    _    _   _   _   _    _
  ~FS1 ~7S1 _   _   _   _    _    _   ~F1  ~1  ~1  ~71   _  ~F1   ~1  ~1  ~71  _   _    _    _   _   _   ~FS1 ~7S1
  ~s1  ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~s1
  ~1   ~1   _   ~s1 ~s1 ~S1  ~1   ~s1 ~S1  <S1 <S2 ~1    _  ~1    >S2 >S1 ~S1  ~s1 ~1   ~S1  ~s1 ~s1 _   ~1   ~1
  ~1   ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~1
  ~1   ~1   _   _   ~s1 ~Ss1 ~1   ~s1 ~S1  <S1 <S2 ~1    _  ~1    >S2 >S1 ~S1  ~s1 ~1   ~Ss1 ~s1 _   _   ~1   ~1
  ~1   ~1   _   _   _   _    _    _   ~s1  _   _   ~1    _  ~1    _   _   ~s1  _   _    _    _   _   _   ~1   ~1
  v    ~1   _   _   _   ~s1  ~Ss1 ~1  ~Ss1 <S1 <S2 ~S1|s _  ~S1|s >S2 >S1 ~Ss1 ~1  ~Ss1 ~s1  _   _   _   ~1   v
  ~    ~1   _   _   _   _    _    _   ~1   _   _   ~s1   _  ~s1   _   _   ~1   _   _    _    _   _   _   ~1   ~
  ^    ~1   _   _   _   _    .s1  ~1  ~J1  _   _   ~1    _  ~1    _   _   ~L1  ~1  .s1  _    _   _   _   ~1   ^
  ~1   ~1   _   _   _   _    _    _   _    _   _   ~1    _  ~1    _   _   _    _   _    _    _   _   _   ~1   ~1
  ~1   ~L1x ~1x ~1x ~1x ~1x  ~1x  ~1x ~1x  ~1x ~1x ~J1x  _  ~L1x  ~1x ~1x ~1x  ~1x ~1x  ~1x  ~1x ~1x ~1x ~J1x ~1
  ~L1  ~1   ~1  ~1  ~1  ~1   >    ~   <    ~1  ~1  <S1   _  >S1   ~1  ~1  >    ~   <    ~1   ~1  ~1  ~1  ~1   ~J1
solution: ''
proved: true
