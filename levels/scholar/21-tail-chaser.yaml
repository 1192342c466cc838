format: 2
replaces: scholar/21-long-distance-call
name: Tail Chaser
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: In so tight a loop, your own strike comes back to push you into a second one.
ideas: [from-behind, second-blow, in-your-wake]
board: |
  . . .S  .s
  . . ~FS ~7
  . . ~S  .s
  . . ~LG ~Js
  . . .   .
  . . .   .g
solution: c4:d4 d2:d3 c4-d4 d4:c4 c2-a1 a1:b1 b1-d6
proved: true
