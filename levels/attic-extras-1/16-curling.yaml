format: 2
nudge: The two Gold stones get nowhere alone, so let them take turns at knocking each other on.
ideas:
  - leapfrog
  - passenger
name: Curling
actions: [shoot]
theme: glacier
camera:
  yaw: -20
  pitch: 52
  zoom: 1
messages:
  - text: Shoot only. The stones stop each other.
    x: 0.5
    y: 0.17
board: |
  #  _ _   _  _  _ _  _ _ #
  .  . ~   ~  ~g ~ ~  . ~ _
  .s . ~G* ~S ~  ~ .g . . ~G
  .  . ~   ~  ~  ~ ~  . ~ _
  #  _ _   _  _  _ _  _ _ #
solution: j3:g3 a3:b3 c3:b3 a3:c3 i3:h3 c3:d3 e3:e2 h3:g3
proved: true
