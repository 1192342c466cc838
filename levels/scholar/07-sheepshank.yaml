format: 2
replaces: scholar/08-topiary
name: Sheepshank
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: With the ring full, a strike goes all the way round it and comes out through you.
ideas: [knot, bent-line]
board: |
  _   FSgx 7s _ _ _ _
  FSs .S   .  . . . .G
  LS  Js   _  _ _ _ _
solution: g2:e2 c2:c1 c1:c2 c2:b2 b2-c2 c2:b2
proved: true
