format: 1
name: The Drawbridge
theme: ember
camera:
  yaw: 12
  pitch: 52
  zoom: 1
intro: 'The tower had a moat, a gate and a notice: NO CHANGE GIVEN. The guards had been told to stay as they were, and were very good at it.'
ending: The portcullis went up, complaining of the exercise.
board: |
  #3 #2 #3   _   _  _   _  _   #3   #2 #3
  #2 #2 #2   .2  .2 .G2 .2 .2  #2   #2 #2
  _  _  #2   .2  .2 .2  .2 .2  #2   _  _
  ~  ~  ~    #2  ~  v1  ~  #2  ~    ~  ~
  ~  ~  ~    ~   ~  .1  ~  ~   ~    ~  ~
  _  _  F1   .1  .1 .S1 .1 .1  71   _  _
  _  _  .1|s .1  .1 .S1 .1 .1  .1|s _  _
  _  _  L1   .s1 .1 .1  .1 .s1 J1   _  _
solution: f2:f3 f5:f4 f3:f4 f5-i8 i8:g8 g8-f5 f5:f6 f6-i8 i8:g8 g8-h6 h6:c6
proved: true
