format: 2
replaces: miniatures-1/05-switchback
name: Bounced Cheque
theme: meadow
camera:
  yaw: 20
  pitch: 54
  zoom: 1
nudge: You cannot get yourself under the Cover, but what you send up the Ramp comes back and can.
ideas: [rebound]
board: |
  _ _   _  ~s _  _
  _ _   .  ~S .  _
  _ _   .  ~  .  _
  . .gx ~  ~  ~S <
  _ _   .G ~  _  _
solution: c5:d5 d5:d4 d3-c4 c4:d4
proved: true
