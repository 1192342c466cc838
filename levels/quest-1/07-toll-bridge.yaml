format: 2
replaces: quest-1/07-toll-bridge
name: Toll Bridge
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The gentlest push of all is just enough to creep onto the hump, and to stay there.
ideas: [over-the-crest, two-birds, hold-on-a-ramp]
chapter: The Road North
cast: {c3: opposite, g3: equal, i2: pippin}
props:
  - {prop: troll, at: [4.4, 5.3], size: 1.5}
  - {prop: score-card, at: [6.4, 5.5], size: 1.2}
  - {prop: boat, at: [5, 0.6], turn: 15}
  - {prop: signpost, at: [-0.5, 2.3], size: 1.3}
  - {prop: lamp-post, at: [3.4, 0.6], size: 1.3}
  - {prop: lamp-post, at: [6.8, 0.6], size: 1.3}
  - {prop: lily-pads, at: [2.6, 5.9]}
  - {prop: willow, at: [9.6, 0.4], size: 1.2}
before:
  - The bridge over the River Fluxion has a hump in the middle and a troll underneath.
  - pippin: We haven't any money. We have a sandwich.
  - troll (cross): Money! Everyone offers money, and then they thunder across. I only want to see somebody creep to the top with nothing to spare.
after:
  - troll (happy): Lovely line. Slight wobble on the landing. Nine out of ten.
board: |
  _  _ _   _ _  _ _  _ _
  .  . .   _ _  _ .  . .G
  .s . ~Ss < .1 > ~S . .
  .  . .   _ #  _ .  . .
solution: i2-i3 i3:h3 h3:g3 h3:i3 i3:g3
proved: true
