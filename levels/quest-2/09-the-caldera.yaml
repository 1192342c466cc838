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
  #2 F1 .1 .s1 .G1 .s1 .1 71 #2
  _  .1 .1 _   v   _   .1 .1 _
  _  .1 >  .S  .   .S  <  .1 _
  _  .1 _  .   .   .   _  .1 _
  _  .1 .1 _   ^   _   .1 .1 _
  _  L1 .1 .1  .1  .1  .1 J1 _
solution: e2-h4 h4:g4 f4:g4 h4:f4 f4-e7 e7:e5 e5-f7 f7:b7 b5-b6 b6:b3
proved: true
