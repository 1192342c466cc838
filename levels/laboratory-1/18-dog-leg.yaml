format: 2
name: Dog-Leg
actions: [move, shoot, turn]
mods: [turntable, teleporter]
glyphs:
  turntable: I
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A silver that rests on the turntable leaves round the bend, and a pad keeps its heading.
board: |
  . .G        .Sg I(e)
  _ T(link=a) .   T(link=a)
  _ .s        .   .
solution: b1:a1 turn:d1 a1:b1 b1:a1 a1:c1
proved: true
