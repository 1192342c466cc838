format: 2
name: The First Law
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
chapter: Lake Uniform
cast: {k3: pippin, c2: equal, h3: opposite}
props:
  - {prop: pedestal, at: [9, 0.8], size: 1.6}
  - {prop: key, at: [9, 0.8], up: 1.2, size: 2}
  - {prop: iris, at: [10.4, 0.9], size: 1.1}
  - {prop: crystal, at: [7.2, 0.8], size: 1.5}
  - {prop: crystal, at: [11.8, 0.8], size: 1.3}
  - {prop: snowman, at: [7.6, 5.6], size: 1.1}
  - {prop: crystal, at: [-0.4, 4.6], size: 1.4}
before:
  - It was a key, cut from clear ice, and there was writing on it.
  - pippin: THINGS GO ON AS THEY ARE...
  - iris: Turn it over.
  - pippin (startled): '...UNLESS SOMEBODY DOES SOMETHING.'
after:
  - iris (happy): People always forget the second half.
board: |
  _   ~F .  .  ~7 _  _  _  _ _ _  _
  ~F  .  .S .s .  ~7 _  _  _ _ _  _
  .|s .  #  .  .  .  .s .S . . .G .
  ~L  .  .  .  .  ~J _  _  . . #  .
  _   ~L .  .  ~J _  _  _  . . _  .
solution: k3:l3 l3:i3 i3-f2 f2:d2 d2:d4 d5:e5 e4:a4 a4-d3 d3:e3
proved: true
