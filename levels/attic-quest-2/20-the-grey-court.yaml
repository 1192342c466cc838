format: 2
name: The Grey Court
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
chapter: The Grey Court
cast: {c7: pippin, c5: equal, g5: opposite}
props:
  - {prop: throne, at: [5, 0.9]}
  - {prop: lord-inertia, at: e1, up: 0.55, size: 1.05}
  - {prop: banner, at: c2}
  - {prop: banner, at: g2}
  - {prop: guard, at: a3}
  - {prop: guard, at: i3}
  - {prop: clock, at: [-0.6, 4.4], size: 1.3}
  - {prop: telescope, at: [10.8, 4.4], size: 1.4, mirrored: true}
  - {prop: tally, at: a1, size: 1.1}
  - {prop: iris, at: [10.6, 6.6], size: 1.1}
before:
  - Lord Inertia sat where he had been left.
  - lord-inertia: She said to wait here.
  - lord-inertia (sad): But everything kept moving, and I was afraid that here would not be here when she came.
  - lord-inertia (sad): So I stopped it.
after:
  - pippin: She cannot come until you let the time pass.
  - lord-inertia (startled): Oh.
  - Very slowly, he stood up.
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
