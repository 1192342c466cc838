format: 1
name: All Aboard
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: The good ship Momentum had never been known to stop, so boarding her took some timing. The captain wanted the cargo stowed evenly.
ending: They sailed at dawn, the ship having left already.
board: |
  _   _  _  _  _   #3 _  _   _  _   _  _
  _   _  _  _  _   #3 #3 _   _  _   _  _
  _   _  _  _  _   #3 #3 #3  _  _   _  _
  _   _  _  _  _   #2 _  _   _  _   _  _
  .s2 .2 .2 >1 .S1 .1 .1 .S1 <1 .2  .2 .s2
  _   .2 .2 >1 .1  .1 .1 .1  <1 .G2 .2 _
  ~   ~  L1 .1 .1  .1 .1 .1  .1 J1  ~  ~
  ~   ~  ~  ~  ~   ~  ~  ~   ~  ~   ~  ~
solution: j6-k5 k5:i5 h5:i5 j5:g5 g5-c5 c5:e5 e5:c5 c5:g5
proved: true
