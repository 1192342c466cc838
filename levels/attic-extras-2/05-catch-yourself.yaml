format: 2
nudge: The loops bring everything back, and a Chromate that is home may have to go round once more.
ideas:
  - u-turn
  - step-aside
name: Catch Yourself
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: What goes around comes around, and hits you from behind.
    x: 0.5
    y: 0.17
board: |
  ~F ~ ~    ~7 _  ~F ~   ~ ~7
  ~  _ _    ~  _  ~  _   _ ~
  ~L ~ .s|e ~  .s ~  .|w ~ ~J
  _  _ _    .S .G .  _   _ _
  ~F ~ .    .  .g .S .   ~ ~7
  ~  _ _    ~  _  ~  _   _ ~
  ~L ~ ~    ~J _  ~L ~   ~ ~J
solution: e4-f1 f1:f4 f4:f7 f5:d5 d5-f3 f3:d3 d5:a5 d7:b7
proved: true
