format: 2
name: The Maelstrom
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
chapter: The Open Sea
cast: {g3: pippin, d4: equal, f6: opposite}
props:
  - {prop: ship, at: [10.4, 0.4], turn: 25, size: 1.1}
  - {prop: whirlpool, at: [-0.4, 1.6], size: 1.3}
  - {prop: whirlpool, at: j8, size: 1.3}
  - {prop: whirlpool, at: [0.4, 9.2]}
  - {prop: buoy, at: [11, 4.8]}
  - {prop: rain-cloud, at: [-1.2, 5.6], up: 0.4, size: 1.2}
before:
  - On the third night the sea began to go round.
  - captain: No cause for alarm. It is only a force that appears to exist.
  - pippin (startled): It appears to be pulling us under!
after:
  - The ship came out of it. The passengers came out separately.
board: |
  _  _ ~F ~  ~ ~7 _  _ _
  _  _ ~  _  _ ~  _  _ _
  _  _ .  .  . .s .G ~ ~7
  ~F ~ .  .S . .  .  _ ~
  ~  _ .  .  _ .  .  _ ~
  ~  _ .  .  . .S .  ~ ~J
  ~L ~ .  .s . .  .  _ _
  _  _ _  ~  _ _  ~  _ _
  _  _ _  ~L ~ ~  ~J _ _
solution: g3:i3 g6:g7 d7:b7 c4-d4 d4:d5 d5-f6 f6:f5
proved: true
