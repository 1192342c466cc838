format: 2
replaces: master/11-washing-line
name: Merry-Go-Round
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Nobody keeps a seat on this ride, because each must move up to make room for the next.
ideas: [move-along, in-your-wake, bent-line]
board: |
  F  .S .Ss 7
  LS .  .   .Gs
  .  .  .   .
  .  .  .S  .s
  .  .  .   .
  .  .  .s  .
  .  .  .   .
solution: d2:b2 b2-c1 c1:c3 c3-d2 d2:a2 a2-d1 d1:d2 d2:a2 a2:a1
proved: true
