format: 2
name: The Drawbridge
theme: quest-court
camera:
  yaw: 10
  pitch: 50
  zoom: 1
chapter: The Tower of Rest
cast: {f2: pippin, f6: equal, f7: opposite}
props:
  - {prop: portcullis, at: [6, 0.9], up: 1.3, size: 1.2}
  - {prop: grey-tower, at: [-0.4, 2.2], size: 1.3}
  - {prop: grey-tower, at: [12.4, 2.2], size: 1.3}
  - {prop: guard, at: c3}
  - {prop: guard, at: i3}
  - {prop: notice, at: [1, 7.4], size: 1.4}
  - {prop: banner, at: c1, size: 0.8}
  - {prop: banner, at: i1, size: 0.8}
  - {prop: lamp-post, at: [10.8, 7.4], size: 1.3}
before:
  - The tower had a moat, a gate and a notice. NO CHANGE GIVEN, it said.
  - guard: We have been told to stay as we were.
  - pippin: And if we just go past you?
  - guard (sleepy): We are very good at it.
after:
  - The portcullis went up, complaining of the exercise.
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
nudge: Both twins have to pass through the same spot, and whoever gets home first need not stay there.
ideas:
  - reload
  - step-aside
