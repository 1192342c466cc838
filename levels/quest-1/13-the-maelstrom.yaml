format: 2
replaces: quest-1/13-the-maelstrom
name: The Maelstrom
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
nudge: Each eddy sends whatever enters it back across its own wake, so follow a push through more than one of them.
ideas: [loop-the-loop, two-birds, long-way-round]
chapter: The Open Sea
cast: {b2: captain, c2: pippin, d3: equal, d4: opposite}
props:
  - {prop: ship, at: [6.8, 0], turn: 25, size: 1.1}
  - {prop: whirlpool, at: [-0.4, 1.3], size: 1.3}
  - {prop: whirlpool, at: [6, 4.5], size: 1.3}
  - {prop: whirlpool, at: [0.4, 5.2]}
  - {prop: buoy, at: [7, 2.9]}
  - {prop: rain-cloud, at: [-1.2, 3.3], up: 0.4, size: 1.2}
before:
  - On the third night the sea began to go round, in four places at once.
  - captain: No cause for alarm. It is only a force that appears to exist. To turn left, turn right three times.
  - pippin (startled): It appears to be pulling us under!
after:
  - The ship came out of it. The passengers came out separately.
board: |
  ~F ~7s _   ~F  ~7
  ~L .S  .Gs .   ~J
  _  .   .   .S  _
  ~F .   .   .S  ~7
  ~L ~J  _   ~Ls ~J
solution: c2:c3 c4:a4 b3:b5 c4-a4 a4:d4
proved: true
