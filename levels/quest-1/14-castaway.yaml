format: 1
name: Castaway
theme: meadow
camera:
  yaw: -16
  pitch: 74
  zoom: 1
intro: Pippin woke on an island with one palm, one hill and both twins. She held her half of the prism up to the sun. Far to the north, something flashed back.
ending: 'Three short flashes: Iris, telling her to hurry up.'
board: |
  _ _   _  ~   ~  ~   ~  ~   _  _  _
  _ ~   ~  ~   .1 .1  .1 ~   ~  ~  _
  ~ ~   F1 .1  .1 .S1 .1 .1  71 ~  ~
  ~ .s1 .1 .S1 <1 .G2 #3 .2  .1 .1 ~
  ~ .1  .1 .1  .1 .2  .2 .2  >1 .1 ~
  ~ ~   L1 .1  .1 .1  .1 .s1 J1 ~  ~
  _ ~   ~  ~   ~  ~   ~  ~   ~  ~  _
solution: f4:e4 d4-i3 i3:g3 g3:e3 e3:d3 d3-i3 i3:c3 c3-f4 f4:e4
proved: true
