# Composed by: python -m scripts.design_levels make burial+rescue --actions 15-17 --chromates 4-5 --size 7x7 --seed dc --layout 2 -o drafts
format: 2
replaces: master/02-go-fly-a-kite
name: Compulsory Purchase
theme: meadow
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The Silver that is already home blocks the only long run-up, and it is not the only one that could fill that Circle.
ideas: [sacrifice, burial, rescue]
board: |
  . .   _ _   _  .  .
  . .   . .Gx .  .  .
  _ .   . .x  .G .  _
  _ .   . .Sx .  .  _
  . .Ss . .x  .  .S ~s
  . .   _ _   _  .  .
solution: e3-g2 g2:e2 b2:b4 e2:e4 b4-a5 a5:c5 e5-f4 f4:e4 e4-g2 g2:e2 c2:c3 c3-a2 a2:c2 e2-f5 f5:e5
proved: true
