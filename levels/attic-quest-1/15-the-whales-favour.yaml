format: 2
name: The Whale's Favour
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
chapter: The Open Sea
cast: {h7: pippin, c7: equal, k5: opposite}
props:
  - {prop: whale, at: [8.8, 1.6], size: 1.6}
  - {prop: buoy, at: [0.6, 2.4]}
  - {prop: palm, at: [-0.8, 5], size: 1.3}
  - {prop: boat, at: [11, 8.4], turn: -20}
before:
  - whale (happy): I could give you a lift, dears, if you would see to an itch on my back.
  - pippin: About here?
  - whale (pained): Left a bit.
  - She said so for most of the afternoon.
after:
  - whale (glad): Ohhh. There.
  - She set them down on the northern shore, and sighed a fountain.
board: |
  _ _ ~  _ ~ _  _ _  _  _ _  _
  _ _ _  ~ _ _  _ _  _  _ _  _
  _ _ _  _ _ _  _ _  _  _ _  _
  _ F .  . . .  7 _  _  _ F  7
  F . .  ~ ~ .  . 7  _  F .S .
  . # .  . . .s . .  .s . .  J
  L . .S . . .  . .G J  _ _  _
  _ L .  . . .  J _  _  _ _  _
solution: h7:d7 d7:f7 h7:a7 a6-l6 l6:l4 k4-l4 l4:l6 l6:j6
proved: true
