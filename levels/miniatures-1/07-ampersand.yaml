format: 2
replaces: miniatures-1/10-u-bend
name: Ampersand
theme: neon
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: Each little loop brings the strike back onto the path that you have just rolled along.
ideas: [in-your-wake, bent-line]
board: |
  ~FS ~7 _  _   _
  ~L  .s .S .s  _
  _   .  .  .   _
  _   .G .  .   ~7S
  _   _  _  ~LS ~Js
solution: b4:d4 d2-b3 b3:b1
proved: true
