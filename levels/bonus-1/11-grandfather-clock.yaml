format: 2
replaces: bonus-1/11-hilberts-hotel
name: Grandfather Clock
theme: neon
camera:
  yaw: 10
  pitch: 56
  zoom: 1
ending: Eight pendulums, and they all stop on the stroke.
nudge: Wind it up with a proper run, and then wait for the pendulums.
board: |
  _   _   _   _   ~F1x ~1x ~71x _   ~F1x ~1x ~71x _   ~F1   ~s1   ~7S1 _   ~FS1  ~1  ~71 _  _
  _   _   _   _   ~1x  _   ~1x  _   ~1x  _   ~1x  _   ~S1|s _     ~S1  _   ~S1   _   ~1  _  _
  _   _   _   _   ~1x  _   ~L1x ~1x ~J1x _   ~L1x ~1  ~Js1  _     ~L1  ~1  ~Js1  _   v   _  _
  _   _   _   _   ~1x  _   _    _   _    _   _    _   _     _     _    _   _     _   ~   _  _
  _   _   _   _   ~L1x ~1  ~71  _   _    _   _    _   _     _     _    _   _     _   ^   _  _
  _   _   _   _   _    _   ~S1  _   _    _   _    _   _     _     _    _   _     _   ~1  _  _
  .G1 .1  .1  ~S1 ~s1  ~S1 ~JS1 _   _    _   _    _   _     _     _    _   _     _   ~L1 ~1 ~7s1
  _   _   _   _   _    _   _    _   _    _   _    _   _     _     _    _   _     _   _   _  ~S1|n
  ~F1 ~1  ~1  ~1  >    ~   <    ~1  ~1   ~S1 ~S1  ~s1 ~1    ~S1|e ~s1  ~1  ~S1|e ~s1 ~1  ~1 ~J1
  ~1  _   vS1 _   vS1  _   vS1  _   vS1  _   vS1  _   vS1   _     vS1  _   vS1   _   _   _  _
  ~L1 ~s1 ~S1 ~s1 ~S1  ~s1 ~S1  ~s1 ~S1  ~s1 ~S1  ~s1 ~S1   ~s1   ~S1  ~s1 ~S1   ~s1 _   _  _
  _   _   v   _   v    _   v    _   v    _   v    _   v     _     v    _   v     _   _   _  _
  _   _   ~   _   ~    _   ~    _   ~    _   ~    _   ~     _     ~    _   ~     _   _   _  _
  _   _   .s  _   .s   _   .s   _   .s   _   .s   _   .s    _     .s   _   .s    _   _   _  _
  _   _   ~   _   ~    _   ~    _   ~    _   ~    _   ~     _     ~    _   ^     _   _   _  _
  _   _   ~   _   ~    _   ~    _   ~    _   ~    _   ^     _     ^    _   _     _   _   _  _
  _   _   ~   _   ~    _   ~    _   ^    _   ^    _   _     _     _    _   _     _   _   _  _
  _   _   ~   _   ^    _   ^    _   _    _   _    _   _     _     _    _   _     _   _   _  _
  _   _   ^   _   _    _   _    _   _    _   _    _   _     _     _    _   _     _   _   _  _
solution: a7:c7
proved: true
