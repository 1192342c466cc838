format: 2
replaces: extras-2/20-chequerboard
name: Pretzel
theme: temple
camera:
  yaw: 30
  pitch: 54
  zoom: 1
messages:
  - text: A line of Chromates can be tied in a knot.
    x: 0.5
    y: 0.17
nudge: Stand where a loop closes, and your strike goes round it, through you, and out at the side.
ideas: [knot]
board: |
  _   .x  _  .x  _
  .G  .   .g .S  .s
  FSs .   .S .Gg 7s
  LS  JSs _  L   J
solution: a2:c2 c2-b2 d3-c2 b2:b3 b3:c3 c3:d3
proved: true
