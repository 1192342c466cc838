format: 2
name: The Pendulum Stops
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: The Orchard
cast: {e5: pippin, d7: equal, f7: opposite}
props:
  - {prop: pendulum, at: [1, 3.4], size: 1.15}
  - {prop: cottage, at: [9.4, 3.8], turn: 20, size: 1.2, colour: '#7a4cb0'}
  - {prop: half-prism, at: [8.8, 8.4], size: 1.7}
  - {prop: workbench, at: a8, turn: -15, size: 1.1}
  - {prop: lord-inertia, at: g1, size: 1.1}
before:
  - One morning the Great Pendulum, which had swung since before there were mornings, hung still.
  - Lord Inertia had come down from his tower.
  - lord-inertia: I require the finest lens in the land. It will save time if I take the one who made it.
  - iris (cross): Put me down! Pippin!
after:
  - On the workshop floor lay half a prism, pointing north.
  - pippin (sad): She never drops anything. Not by accident.
board: |
  #1 #2 #2  #3   #3  #3   #2  #2 #1
  _  _  _   _    .1  _    _   _  _
  _  _  _   _    ~1  _    _   _  _
  _  _  _   _    ~1  _    _   _  _
  _  _  _   ~F1  .G1 ~71  _   _  _
  _  _  ~F1 .1|s .s1 .1|s ~71 _  _
  _  _  .1  .S1  .1  .S1  .1  _  _
  _  _  ~L1 .1   .s1 .1   ~J1 _  _
  _  _  _   ~L1  .1  ~J1  _   _  _
solution: e5:f5 f6:f5 d5:d6 d6:f6 g8-c6 c6:g6
proved: true
