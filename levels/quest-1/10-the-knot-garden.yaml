format: 2
replaces: quest-1/10-the-hedge-maze
name: The Knot Garden
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A line that curls right round can pass your push back through you, and out at the side.
ideas: [knot, bent-line]
chapter: The Road North
characters:
  gardener:
    title: The Gardener
    colour: '#a8c088'
    eyes: '#4c8a3a'
    face: {moustache: '#8a6a40'}
    wears:
      - {shape: cylinder, size: [0.78, 0.78, 0.04], at: [0, 0, 0.62], colour: '#e8c868'}
      - {shape: dome, size: [0.46, 0.46, 0.24], at: [0, 0, 0.64], colour: '#e8c868'}
      - {shape: ring, size: [0.48, 0.48, 0.07], at: [0, 0, 0.66], colour: '#4c8a3a'}
cast: {b2: duchess, b3: gardener, c3: gardener, c4: equal, c5: opposite, d3: pippin}
props:
  - {prop: fountain, at: j4, size: 1.3}
  - {prop: fountain, at: [-1, 4], size: 1.3}
  - {prop: topiary, at: a1}
  - {prop: topiary, at: h1}
  - {prop: topiary, at: c1, size: 0.8}
  - {prop: topiary, at: e1, size: 0.8}
  - {prop: balloon, at: j1}
  - {prop: cottage, at: [4.5, -0.8], size: 1.4, colour: '#5a6ca8'}
before:
  - The Duchess of Lemma knew the way north, but she lived in a maze, and had lately tied it in a knot.
  - duchess (happy): Visitors! Do come in. I sent two gardeners to look for the gate, and they came back from the other side.
  - pippin: Close up, everybody. I want to see where this comes out.
after:
  - duchess: North? Ask at the inn. No, don't slow down. I am following you out.
board: |
  # #  #  #  # # .g #
  # FS 7s #  . . .  #
  # LS .S .G . # .  #
  # #  .S #  # . .  #
  # .s .S .  . . #  #
  # .  .s .  # # #  #
  # #  #  #  # # #  #
solution: d3-f5 f5:d5 d5-c6 c6:c5 c5-e3 e3:c3 c3-g1
proved: true
