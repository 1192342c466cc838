format: 2
replaces: quest-1/14-castaway
name: Castaway
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
nudge: A push from the beach climbs the slope for nothing if there is someone on every step of the way.
ideas: [lift, missing-link, cradle]
chapter: The Open Sea
characters:
  crab:
    title: A Crab
    colour: '#f08060'
    eyes: '#ffb040'
    wears:
      - {shape: dome, size: [0.62, 0.62, 0.18], at: [0, 0, 0.6], colour: '#e8583a'}
      - {shape: ball, size: [0.2, 0.14, 0.26], at: [0.36, 0.1, 0.56], lean: 20, colour: '#e8583a', pair: true}
cast: {c5: crab, d5: crab, e4: equal, f3: pippin, f6: opposite}
props:
  - {prop: palm, at: [8.8, 1.4], size: 1.7}
  - {prop: rock, at: [3.4, 1.4], size: 1.2}
  - {prop: wreck, at: a1, size: 1.2}
  - {prop: half-prism, at: g1}
  - {prop: campfire, at: [9, 4.6], size: 1.2}
  - {prop: crates, at: [8.8, 3]}
  - {prop: buoy, at: [-0.4, 6]}
before:
  - Pippin woke on an island with one palm, one hill, both twins and a queue of crabs.
  - She held her half of the prism up to the sun. Far to the north, something flashed back.
  - pippin (startled): Quick! Lookouts to their posts! You crabs, stay just as you are and pass it up.
after:
  - equal: Three short flashes. What does that mean?
  - pippin (fond): It's Iris. It means hurry up.
board: |
  _ _ _  _  #3  #2  #3
  _ _ _  _  .s1 #2  _
  . . .  <  .1  .G1 .1
  . . _  _  .S1 .1  .1
  . . .S <S .1  .s1 .1
  _ _ _  _  L1  .S1 J1
solution: f3-g4 g4:g6 g6:e6 e6-a5 a5:b5
proved: true
