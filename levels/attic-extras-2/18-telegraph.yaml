format: 2
nudge: The two outside can knock the message in through the wall, and the one inside takes it round the corners.
ideas:
  - through-the-fence
  - side-door
name: Telegraph
theme: temple
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Three operators, and not one may leave the office.
    x: 0.5
    y: 0.17
board: |
  _ #   _ _   _  _ #  _ _  _   _ #  _
  F .   7 _   _  F .s 7 _  _   F .  7
  . .G* . .|e .S . .G . .S .|w . .G .
  L .   J _   _  L .s J _  _   L .  J
solution: g3:g2 b3:d3 l3:j3 g2:h2 h2:f2 f2:f4 f4-h4 h4:h3
proved: true
