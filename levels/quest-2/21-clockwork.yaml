format: 2
replaces: quest-2/21-clockwork
name: Clockwork
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The wheels need not stay right, so long as they are all right at the moment of one tick.
ideas: [instant, bent-line, two-birds]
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
cast: {b2: cog, c2: cog, d4: equal, e6: pippin, f5: opposite}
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
  _ #   _  #   _  _  _
  # ~FS .S ~7s _  _  _
  _ .   #  .g  #  _  #
  # ~Ls .s ~S  .  ~7 _
  _ _   #  .   #  .S #
  _ _   _  ~Ls .G ~J _
  _ _   #  _   #  _  #
solution: e6:d6 d5-d6 d6:d4 d4:e4 f4:f5 f5-d5 d5:d3
proved: true
