format: 2
replaces: bonus-1/02-escargot
name: Snail Mail
theme: meadow
camera:
  yaw: 0
  pitch: 56
  zoom: 1
ending: Delivered, in the end.
nudge: Watch the feelers once the shell has unwound.
board: |
  ~F1x ~1x ~1x   ~1x ~1x  ~1x   ~1x ~1x ~1x ~1x   ~1x  ~1x ~1x  ~1x ~71x _   _   _   _   _   _    _   _    _
  ~1x  _   _     _   _    _     _   _   _   _     _    _   _    _   ~1   _   _   _   ~s1 _   ~s1  _   _    _
  ~1x  _   ~F1   ~1  ~1   ~S1|e ~s1 ~1  ~1  ~S1|e ~s1  ~1  ~71  _   v    _   _   _   ~s1 _   ~s1  _   _    _
  ~1x  _   ~s1   _   _    _     _   _   _   _     _    _   ~1   _   ~    _   ~s1 _   ~S1 _   ~S1  _   ~s1  _
  ~1   _   ~S1|n _   ~FS1 ~s1   ~S1 ~s1 ~1  ~S1   ~7S1 _   ~S1  _   ^    _   ~s1 _   ~1  _   ~1   _   ~s1  _
  ~s1  _   ~1    _   ~S1  _     _   _   _   _     ~S1  _   ~s1  _   ~1   _   ~1  _   ~s1 _   ~Ss1 _   ~S1  _
  ~S1  _   ~s1   _   ~1   _     >S1 ~s1 ~S1 ~1    ~Js1 _   ~1   _   ~1   _   ~1  _   ~S1 _   ~1   _   ~1   _
  ~1   _   ~S1|n _   ~1   _     _   _   _   _     _    _   ~S1  _   v    _   ~1  _   ~1  _   ~Ss1 _   ~Ss1 _
  ~s1  _   ~1    _   ~L1  ~s1   ~S1 ~1  ~1  ~s1   ~S1  ~1  ~Js1 _   ~    _   ~1  _   ~s1 _   ~1   _   ~1   _
  ~S1  _   ~1    _   _    _     _   _   _   _     _    _   _    _   ^    _   ~1  _   ~S1 _   ~Ss1 _   ~Ss1 _
  ~1   _   ~L1   ~1  ~s1  ~S1   ~S1 ~1  ~1  ~s1   ~S1  ~S1 ~1   ~1  ~J1  _   ~1  _   ~1  _   ~1   _   ~1   _
  ~1   _   _     _   _    _     _   _   _   _     _    _   _    _   _    _   ~1  _   ~s1 _   ~s1  _   ~s1  _
  ~L1  ~1  >     ~   <    ~1    >   ~   <   ~1    >    ~   <    ~1  ~1   ~s1 ~S1 ~s1 ~S1 ~s1 ~S1  ~s1 ~S1  ~s1
  _    _   _     _   _    _     _   _   _   _     _    _   _    _   _    _   ^S1 _   ^S1 _   ^S1  _   ^S1  _
  _    #1  #1    #1  #1   #1    #1  #1  #1  #1    #1   #1  #1   #1  #1   _   ^S2 _   ^S2 _   ^S2  _   ^S2  _
solution: ''
proved: true
