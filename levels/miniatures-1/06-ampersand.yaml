format: 2
name: Ampersand
theme: neon
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: One little loop brings you back across your own track, and the other brings a Silver Chromate back onto it.
ideas: [loop-the-loop, in-your-wake, long-way-round]
replaces: miniatures-1/10-u-bend
board: |
  ~FS ~7G _  _   _
  ~L  .s  .  .   _
  _   .   .  .   _
  _   .s  .S ~   ~7x
  _   _   _  ~Lx ~J
solution: b1-d2 d2:d3 d4-c2 c2:b2
proved: true
