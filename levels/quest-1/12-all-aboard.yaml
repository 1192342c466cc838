format: 2
replaces: quest-1/12-all-aboard
name: All Aboard
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
nudge: The berth that is nearest to a twin is not the one that he can be pushed into.
ideas: [crossed-paths, undisturbed]
chapter: The Open Sea
cast: {b6: sailor, c6: pippin, c7: opposite, e6: equal, f7: sailor}
props:
  - {prop: captain, at: f3, size: 1.1}
  - {prop: ship, at: [1, 1.8], size: 1.3}
  - {prop: crates, at: d4, size: 0.8}
  - {prop: buoy, at: [6.2, 2.4], size: 1.3}
  - {prop: boat, at: [8.6, 6.5], turn: -30}
  - {prop: banner, at: d1, size: 0.8, colour: '#d8382e'}
  - {prop: barrel, at: e2, size: 1.2}
before:
  - The good ship Momentum had never been known to stop, so boarding her took some timing.
  - captain (cross): Jump! Good. Now stow yourselves. You're cargo.
  - equal (happy): This berth is nice and close.
  - captain (cross): That one is your brother's.
after:
  - They sailed at dawn, the ship having left already.
board: |
  _   _   _    #3 _   _   _
  _   _   _    #3 #3  _   _
  _   _   _    #3 #3  #3  _
  _   _   _    #2 _   _   _
  .1  .1  .1   .1 .1  .s1 .1
  .s1 .S1 .Gs1 .1 .S1 .1  .1
  _   L1  .S1  .1 .s1 JS1 _
solution: c6-g6 g6:f6 f6:e6 e6:d6 d6-b5 b5:b7 b7:d7
proved: true
