format: 2
name: The Ferris Wheel
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
chapter: Lake Uniform
cast: {d7: pippin, d3: equal, d5: opposite}
props:
  - {prop: ferris-wheel, at: [-1.4, 3.8], size: 1.35}
  - {prop: mayor, at: [-1.4, 3.7], up: 4.4, size: 0.9}
  - {prop: big-top, at: [9.6, 3], size: 1.3}
  - {prop: stall, at: [9.2, 6.8], turn: 20, size: 1.2, colour: '#1fa89c'}
  - {prop: fairy-lights, at: [4, -0.2], size: 1.5}
  - {prop: iris, at: [8.2, 8.6], size: 1.1}
  - {prop: lamp-post, at: [0, 8], size: 1.3}
before:
  - The road ran through the fair at Radian, where the big wheel had stuck.
  - mayor (startled): I say! I have been opening this wheel since Tuesday!
  - pippin: We have no time.
  - iris (sad): No. Of course. Only I have never been on one.
after:
  - They went round three times.
  - pippin (fond): There was time after all.
board: |
  _  ~F ~ .  ~ ~7 _
  ~F .s # .  # .s ~7
  ~  #  . .S . #  ~
  .  .  . .  . .  .
  ~  #  . .S . #  ~
  ~L .  # .  # .  ~J
  _  ~L ~ .G ~ ~J _
  _  _  # _  # _  _
  _  #  _ _  _ #  _
solution: d7:d6 d6:d7 d7:d5 d5-f2 f2:f1 e1-a4 a4:c4 c4:e4 e4-f6 f6:g6
proved: true
