format: 2
replaces: miniatures-2/22-ear-muffs
name: Lap of Honour
theme: ember
camera:
  yaw: -14
  pitch: 54
  zoom: 1
nudge: Open a gap in the ring, and one long strike is handed on all the way round it.
ideas: [relay, step-aside, in-your-wake]
board: |
  FSs .  .Ss .s 7Ss
  .S  .  #   .  .S
  LG  .s .   .  J
solution: a3-b3 b3:a3 a3:e3 e3-d3 d3:e3
proved: true
