format: 2
replaces: novice/12-sea-wall
name: Footsteps
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The place that you start your run from is empty by the time that the strike comes round.
ideas: [in-your-wake, long-way-round]
board: |
  _   .g .  _
  .s  .  .  7
  LSs .G .S J
solution: b3-a2 a2:d2 d3:c3 c3-b1
proved: true
