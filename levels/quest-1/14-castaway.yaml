format: 1
name: Castaway
theme: meadow
camera:
  yaw: -16
  pitch: 58
  zoom: 1
intro: Pippin woke on an island with one palm, one hill and both twins. She held her half of the prism up to the sun. Far to the north, something flashed back.
ending: 'Three short flashes: Iris, telling her to hurry up.'
board: |
  _ _   _  _   #3 #2  #3 _   _  _   _
  _ ~   ~  ~   _  #2  _  ~   ~  ~   _
  ~ ~   F1 .S1 .1 .G1 .1 .S1 71 ~   ~
  ~ .s1 .1 <1  .2 .2  .2 >1  .1 .s1 ~
  ~ ~   L1 .1  .1 .1  .1 .1  J1 ~   ~
  _ ~   ~  ~   ~  ~   ~  ~   ~  ~   _
solution: f3:g3 g3:h3 h3:e3 e3-c4 c4:f4 i4-i5 i5:f5 d5:g5 i4:f4
proved: true
