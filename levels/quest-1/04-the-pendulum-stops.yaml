format: 1
name: The Pendulum Stops
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: One morning the Great Pendulum, which had swung since before there were mornings, hung still. Lord Inertia had come down from his tower. He wanted the finest lens in the land, so he took the one who made it.
ending: On the workshop floor lay half a prism, pointing north.
board: |
  #1 #2 #2  #3   #3  #3   #2  #2 #1
  _  _  _   _    .1  _    _   _  _
  _  _  _   _    ~1  _    _   _  _
  _  _  _   _    ~1  _    _   _  _
  _  _  _   ~F1  .G1 ~71  _   _  _
  _  _  ~F1 .1|s .s1 .1|s ~71 _  _
  _  _  .1  .S1  .1  .S1  .1  _  _
  _  _  ~L1 .1   .s1 .1   ~J1 _  _
  _  _  _   ~L1  .1  ~J1  _   _  _
solution: e5:f5 f6:f5 d5:d6 d6:f6 g8-c6 c6:g6
proved: true
