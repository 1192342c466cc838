format: 2
name: Castaway
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
chapter: The Open Sea
cast: {f3: pippin, d3: equal, h3: opposite}
props:
  - {prop: palm, at: [9.4, 0.6], size: 1.7}
  - {prop: rock, at: [3.4, 0.8], size: 1.2}
  - {prop: wreck, at: [0.6, 0.2], size: 1.2}
  - {prop: half-prism, at: g1}
  - {prop: campfire, at: [12.3, 2], size: 1.2}
  - {prop: crates, at: [10.6, 1.2]}
  - {prop: buoy, at: [-0.4, 6]}
before:
  - Pippin woke on an island with one palm, one hill and both twins.
  - She held her half of the prism up to the sun. Far to the north, something flashed back.
  - pippin (startled): Quick! Everybody up the hill!
after:
  - equal: Three short flashes. What does that mean?
  - pippin (fond): It's Iris. It means hurry up.
board: |
  _ _   _  _   #3 #2  #3 _   _  _   _
  _ ~   ~  ~   _  #2  _  ~   ~  ~   _
  ~ ~   F1 .S1 .1 .G1 .1 .S1 71 ~   ~
  ~ .s1 .1 <1  .2 .2  .2 >1  .1 .s1 ~
  ~ ~   L1 .1  .1 .1  .1 .1  J1 ~   ~
  _ ~   ~  ~   ~  ~   ~  ~   ~  ~   _
solution: f3:g3 g3:h3 h3:e3 e3-c4 c4:f4 i4-i5 i5:f5 d5:g5 i4:f4
proved: true
