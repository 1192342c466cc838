format: 2
name: Switchboard
theme: quantum
camera:
  yaw: -20
  pitch: 54
  zoom: 1
nudge: The Chromate in the middle carries one strike across and another down, and the last leaves you standing on your own Circle.
ideas: [crossroads, strike-and-stay, relay]
replaces: miniatures-2/18-reading-glasses
board: |
  .  #  .G  ~7  # .
  .  #  .g  .   # .
  .s .S .Ss .s  . .
  .  #  .S  .S  # .
  .  #  ~L  ~Js # .
solution: c1-e3 e3:d3 d3:d2 c1:c2
proved: true
