format: 1
name: The Grey Court
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: Lord Inertia sat where he had been left. "She said to wait here," he said. "But everything kept moving, and I was afraid that here would not be here when she came. So I stopped it."
ending: '"She cannot come until you let the time pass," said Pippin. Very slowly, he stood up.'
board: |
  _  _    _   #2 #4  #2 _   _    _
  _  _    #2  .2 .2  .2 #2  _    _
  #1 _    _   v1 _   v1 _   _    #1
  _  F1   .1  .1 .s1 .1 .1  71   _
  #1 .1|n .S1 .1 .s1 .1 .S1 .1|n #1
  _  .1   .1  .1 .1  .1 .1  .1   _
  #1 L1   .G1 .1 .1  .1 .1  J1   #1
solution: c7:c6 c6-g7 g7:g6 g6-f4 f4:d4 d4:f4 f4-h7 h7:b7 b5-f2 f2:f3 f4-c7 c7:h7 h5:g5
proved: true
