format: 2
replaces: master/11-washing-line
name: Merry-Go-Round
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Keep the queue moving round the top, and one of them will end where your run began.
ideas: [in-your-wake, lend-a-buffer, bent-line]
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
