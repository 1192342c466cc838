format: 2
replaces: bonus-1/21-tortoise-and-hare
name: Millipede
theme: meadow
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Best foot forward, all twenty of them.
nudge: It thinks for a long time before it moves a single leg.
board: |
  >S1  ~1  ~1   ~1  ~1   >    ~  <   ~1    ~1  ~1  ~1  >   ~   <   ~1  ~1    ~1  ~1  >   ~   <   ~1  ~1  ~71
  _    _   _    _   ~F1  ~1   ~1 ~1  ~1    ~S1 ~s1 ~1  ~1  ~1  ~1  ~1  ~S1|e ~s1 ~1  ~1  ~1  ~1  ~1  ~1  ~J1
  ~F1x ~1x ~1x  ~1x ~J1x _    _  _   ~s1|n _   _   _   _   _   _   _   _     _   _   _   _   _   _   _   _
  ~1x  _   _    _   _    _    _  _   ~s1   _   ~s1 _   _   _   _   _   _     _   _   _   _   _   _   _   _
  ~1   _   ~F1  ~s1 ~S1  ~7S1 _  _   ~1    _   ~1  _   ~s1 _   ~s1 _   _     _   _   _   _   _   _   _   _
  v    _   ~1   _   _    ~S1  _  _   ~1    _   ~1  _   ~s1 _   ~1  _   ~s1   _   ~s1 _   _   _   _   _   _
  ~    _   ~S1  _   _    ~L1  ~1 ~s1 ~S1   ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 ~Ss1  ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 _
  ^    _   ~S1  _   _    _    _  _   ^S1   _   ^S1 _   ^S1 _   ^S1 _   ^S1   _   ^S1 _   _   _   _   _   _
  ~L1  ~1  ~Js1 _   _    _    _  _   ^S2   _   _   _   ^S2 _   _   _   ^S2   _   _   _   _   _   _   _   _
  _    _   _    _   _    _    _  _   _     _   _   _   _   _   _   _   _     _   _   _   _   _   _   _   #1
  ~F1  ~1  ~7s1 _   _    _    _  _   vS2   _   _   _   vS2 _   _   _   vS2   _   _   _   _   _   _   _   _
  v    _   ~S1  _   _    _    _  _   vS1   _   vS1 _   vS1 _   vS1 _   vS1   _   vS1 _   _   _   _   _   _
  ~    _   ~S1  _   _    ~F1  ~1 ~s1 ~S1   ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 ~Ss1  ~s1 ~S1 ~s1 ~S1 ~s1 ~S1 ~s1 _
  ^    _   ~1   _   _    ~S1  _  _   ~1    _   ~1  _   ~s1 _   ~1  _   ~s1   _   ~s1 _   _   _   _   _   _
  ~1   _   ~L1  ~s1 ~S1  ~JS1 _  _   ~1    _   ~1  _   ~s1 _   ~s1 _   _     _   _   _   _   _   _   _   _
  ~1x  _   _    _   _    _    _  _   ~s1   _   ~s1 _   _   _   _   _   _     _   _   _   _   _   _   _   _
  ~L1x ~1x ~1x  ~1x ~71x _    _  _   ~s1|s _   _   _   _   _   _   _   _     _   _   _   _   _   _   _   _
  _    _   _    _   ~L1  ~1   ~1 ~1  ~1    ~S1 ~s1 ~1  ~1  ~1  ~1  ~1  ~S1|e ~s1 ~1  ~1  ~1  ~1  ~1  ~1  ~71
  >S1  ~1  ~1   ~1  ~1   >    ~  <   ~1    ~1  ~1  ~1  >   ~   <   ~1  ~1    ~1  ~1  >   ~   <   ~1  ~1  ~J1
solution: ''
proved: true
