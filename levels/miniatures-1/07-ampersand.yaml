format: 2
name: Ampersand
theme: neon
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: Each little loop comes back onto the path that you have just rolled along, and one of them has a Circle there.
ideas: [in-your-wake, long-way-round]
replaces: miniatures-1/10-u-bend
board: |
  ~FS ~7G _  _  _
  ~L  .s  .  .  _
  _   .   .  .  _
  _   .s  .S .  ~7x
  _   _   _  ~L ~J
solution: b1-d2 d2:d4 d4-c2 c2:b2
proved: true
