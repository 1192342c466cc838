format: 2
replaces: master/22-the-scenic-route
name: Bowline
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Fill the ring, and a strike that you send north will pass back through you heading west.
ideas: [knot, missing-link]
board: |
  . . .G  7S FSs 7s
  . . .Ss .x .   JSs
  _ . .   .  .   _
solution: c1-a2 a2:b2 b2:a2 a2:c2 c2-b1 b1:c1 c1-b2 b2:c2 c2-e3 e3:e2
proved: true
