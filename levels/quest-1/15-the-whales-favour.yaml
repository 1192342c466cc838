format: 2
replaces: quest-1/15-the-whales-favour
name: The Whale's Favour
theme: quest-sea
camera:
  yaw: -10
  pitch: 58
  zoom: 1
nudge: Each one that you strike passes the knock on to the next, on the way out and again on the way back.
ideas: [relay, step-aside, overshoot]
chapter: The Open Sea
characters:
  barnacle:
    title: The Barnacle
    colour: '#c8c0b0'
    eyes: '#48a8a0'
    face: {freckles: '#8a8070'}
    wears:
      - {shape: cone, size: [0.58, 0.58, 0.36], at: [0, 0, 0.59], colour: '#d8ccb0'}
      - {shape: ring, size: [0.24, 0.24, 0.08], at: [0, 0, 0.82], colour: '#9a8c74'}
cast: {a6: opposite, b4: equal, d4: barnacle, e3: pippin}
props:
  - {prop: whale, at: [7.8, 0.9], size: 1.6}
  - {prop: buoy, at: [0.6, 2]}
  - {prop: palm, at: [-0.8, 3.9], size: 1.3}
  - {prop: boat, at: [7.4, 6.4], turn: -20}
before:
  - whale (happy): I could give you a lift, dears, if you would see to an itch on my back.
  - pippin: About here?
  - whale (pained): Further along. Pass it on! No, too far. Pass it back, barnacle and all.
  - She said so for most of the afternoon.
after:
  - whale (glad): Ohhh. There.
  - She set them down on the northern shore, and sighed a fountain.
board: |
  _  _   # _  #  _ _ _
  _  _   _ #  _  _ _ _
  _  F   . .  7G _ _ .
  F  .Ss ~ ~S .  _ . .
  .s #   . .  .  . . J
  LS .   . .s J  _ _ _
solution: e3-e6 e6:b6 b6-b3 b3:e3 e3-e4 e4:d4
proved: true
