format: 2
nudge: A Gold Chromate that has let go can still stand behind a Circle and catch what comes.
ideas:
  - catcher
  - missing-link
name: Trapdoor
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Each gold is holding up a silver. Let go with care.
    x: 0.5
    y: 0.17
board: |
  _ #1  _  _ _  #1 _
  _ vS  _  _ _  vS _
  F .G* ~s ~ ~s .G 7
  . ~   .  . .  ~  .
  _ ~L  ~  . ~  ~J _
solution: b3:a3 a4:a3 a3:b3 d3-c3 g4:g3 a3-b3 g3:g4 g4:g3
proved: true
