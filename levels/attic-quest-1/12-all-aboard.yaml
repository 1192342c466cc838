format: 2
name: All Aboard
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
chapter: The Open Sea
cast: {j6: pippin, e5: equal, h5: opposite}
props:
  - {prop: captain, at: h3, size: 1.1}
  - {prop: ship, at: [2.4, 1.6], size: 1.3}
  - {prop: crates, at: f4, size: 0.8}
  - {prop: buoy, at: [10.5, 2.6], size: 1.3}
  - {prop: boat, at: [13.6, 7.4], turn: -30}
  - {prop: banner, at: f1, size: 0.8, colour: '#d8382e'}
  - {prop: barrel, at: g2, size: 1.2}
before:
  - The good ship Momentum had never been known to stop, so boarding her took some timing.
  - captain (cross): Jump! Good. Now stow yourselves evenly, one fore and one aft. You're cargo.
after:
  - They sailed at dawn, the ship having left already.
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
