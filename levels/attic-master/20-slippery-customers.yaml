format: 2
name: Slippery Customers
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .    _  _  _ _  _  .   .
  . .G|s .s ~  ~ ~F ~  ~   .
  _ .    .S ~  ~ .  ~  ~   _
  _ ~    ~S .  ~ ~  .  .   _
  . ~    ~S ~J ~ ~  .s .|n .
  . .    _  _  _ _  _  .   .
solution: b2-e3 e3:d3 d3-b1 b1:b2 b2-a5 a5:b5 b5:b4 b3:c3 c3:c2 c2:c3 c3-a5 a5:b5 b5-g5 g5:g4 g4-i2 i2:h2 h2-g3 g3:f3 e3-c5 c5:c4 c4:d4 e4-g2 g2:g3
proved: true
nudge: Both must creep round the same bend, though it leads away from where they belong.
ideas:
  - reload
  - stop-on-a-slide
  - wrong-way
