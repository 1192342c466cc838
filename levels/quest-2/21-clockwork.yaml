format: 2
name: Clockwork
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The wheels need not stay right, so long as they are all right at the moment of one tick.
ideas: [instant, bent-line, relay]
replaces: quest-2/21-clockwork
chapter: The Grey Court
characters:
  cog:
    title: A Cog
    colour: '#c89858'
    eyes: '#e8b428'
    wears:
      - {shape: cylinder, size: [0.44, 0.44, 0.08], at: [0, 0, 0.72], colour: '#c8922c'}
      - {shape: box, size: [0.62, 0.13, 0.07], at: [0, 0, 0.72], colour: '#c8922c'}
      - {shape: box, size: [0.13, 0.62, 0.07], at: [0, 0, 0.72], colour: '#c8922c'}
      - {shape: cylinder, size: [0.12, 0.12, 0.18], at: [0, 0, 0.72], colour: '#6a4a28'}
cast: {c2: cog, c4: cog, d4: equal, e4: pippin, f5: opposite}
props:
  - {prop: gear, at: [5.8, 1], size: 1.7}
  - {prop: gear, at: [7.7, 1.4], size: 1.2, colour: '#b87848'}
  - {prop: gear, at: [-0.4, 5.1], size: 1.5}
  - {prop: lord-inertia, at: g3}
  - {prop: lantern, at: g5}
  - {prop: oil-can, at: d1}
  - {prop: key, at: b1, up: 0.2}
  - {prop: hammer, at: [1.8, 6.6], up: 0.1, size: 1.2}
  - {prop: iris, at: a2}
  - {prop: clock, at: [8.4, 2.4], size: 1.3}
before:
  - Behind the Pendulum is the Escapement, which nobody had oiled.
  - iris: The key fits. The hammer fits too, after a fashion. Now everything has to be in its place, if only for an instant.
  - lord-inertia: Is there anything that I can do? I am good at holding still.
  - pippin (happy): You can hold the lantern.
after:
  - Something went tick, and the whole land held its breath for the other half.
board: |
  _ #   _   #   _  _  _
  # ~F  .S  ~7s _  _  _
  _ .   #   .s  #  _  #
  # ~Ls .Ss ~Sg .G ~7 _
  _ _   #   .   #  .S #
  _ _   _   ~L  .  ~J _
  _ _   #   _   #  _  #
solution: e4:f4 f4:f6 f6-e6 e6:d6 d6:d4
proved: true
