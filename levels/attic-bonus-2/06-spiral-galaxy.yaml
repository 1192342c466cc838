format: 1
name: Spiral Galaxy
theme: quantum
camera:
  yaw: 24
  pitch: 52
  zoom: 1
ending: Two arms, and a great deal of dark matter.
board: |
  >S3 >S2 >S1    ~s1  ~1   ~1  ~S1  ~s1 ~1  ~1  ~S1 ~s1 ~1  ~1  ~S1  ~s1 ~1   ~1   ~S1    ~1  ~71
  _   _   _      _    _    _   _    _   _   _   _   _   _   _   _    _   _    _    _      _   v
  ~F1 ~1x ~1x    ~1x  ~1x  ~1x ~1x  ~1x ~1x ~1x ~1x ~1x ~1x ~1x ~1x  ~1x ~s1x ~s1x ~7s1x  _   ~
  ~1  _   _      _    _    _   _    _   _   _   _   _   _   _   _    _   _    _    ~S1|n  _   ^
  ~1  _   ~FS1|s ~1   ~1   ~s1 ~S1  ~S1 ~1  ~1  ~s1 ~S1 ~S1 ~1  ~1   ~s1 ~7S1 _    ~1     _   ~1
  v   _   ~s1    _    _    _   _    _   _   _   _   _   _   _   _    _   ~S1  _    ~s1    _   v
  ~   _   ~1     _    ~FS1 ~s1 ~S1  ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 ~7S1 _   ~1   _    ~S1|n  _   ~
  ^   _   ~S1|s  _    ~S1  _   _    _   _   _   _   _   _   _   ~s1  _   ~1   _    ~1     _   ^
  ~1  _   ~s1    _    ~s1  _   ~FS1 ~1  ~1  ~s1 #3  ~s1 ~1  ~1  ~JS1 _   ~s1  _    ~s1    _   ~1
  v   _   ~1     _    ~1   _   ~s1  _   _   _   _   _   _   _   _    _   ~S1  _    ~S1|n  _   v
  ~   _   ~S1|s  _    ~1   _   ~LS1 ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 ~S1  ~s1 ~JS1 _    ~1     _   ~
  ^   _   ~s1    _    ~S1  _   _    _   _   _   _   _   _   _   _    _   _    _    ~s1    _   ^
  ~1  _   ~1     _    ~LS1 ~s1 ~1   ~1  ~S1 ~S1 ~s1 ~1  ~1  ~S1 ~S1  ~s1 ~1   ~1   ~JS1|n _   ~1
  v   _   ~S1|s  _    _    _   _    _   _   _   _   _   _   _   _    _   _    _    _      _   ~1
  ~   _   ~Ls1x  ~s1x ~s1x ~1x ~1x  ~1x ~1x ~1x ~1x ~1x ~1x ~1x ~1x  ~1x ~1x  ~1x  ~1x    ~1x ~J1
  ^   _   _      _    _    _   _    _   _   _   _   _   _   _   _    _   _    _    _      _   _
  ~L1 ~1  ~S1    ~1   ~1   ~s1 ~S1  ~1  ~1  ~s1 ~S1 ~1  ~1  ~s1 ~S1  ~1  ~1   ~s1  <S1    <S2 <S3
solution: ''
proved: true
