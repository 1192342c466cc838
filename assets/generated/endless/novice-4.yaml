format: 2
name: Lindwick's Glassy Compass
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Gold is not the only colour that can strike.
ideas: [relay]
board: |
  _  #  ~  ~  # _
  .s .S ~  ~G . .
  .s .S ~s ~S . .
  _  #  ~  ~  # _
solution: d2:c2 c2-f3 f3:e3
proved: true
