format: 1
name: The Caldera
theme: ember
camera:
  yaw: -16
  pitch: 56
  zoom: 1
intro: Inside the volcano, heavy things need a harder push, and everything felt heavy. The Second Law lay at the very bottom.
ending: Pippin lowered the twins on the rope. The scarves were singed.
board: |
  _  #2 #3 #3  _   #3  #3 #2 _
  #2 F1 .1 .1  .1  .1  .1 71 #2
  _  .1 .1 _   v   _   .1 .1 _
  _  .1 >  .S  .   .S  <  .1 _
  _  .1 _  .   ~   .   _  .1 _
  _  .1 .1 _   ^   _   .1 .1 _
  _  L1 .1 .s1 .G1 .s1 .1 J1 _
solution: e7:h7 h4:g4 f4:g4 h4:f4 f4-e2 e2:e3 e4:e3 e2:e3 e4-f2 f2:b2 b3:b6
proved: true
