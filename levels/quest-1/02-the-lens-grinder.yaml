# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/02-the-lens-grinder
name: The Lens Grinder
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: You cannot walk in under the glass, but whatever you send round the lens comes back behind you.
ideas: [from-behind, in-your-wake]
chapter: The Orchard
cast: {c5: pippin, d5: equal, c2: opposite}
props:
  - {prop: cottage, at: [5.6, 0.2], size: 1.3, colour: '#7a4cb0'}
  - {prop: iris, at: [6.3, 3.6], size: 1.2}
  - {prop: apple, at: [6.2, 5.2], size: 1.2}
  - {prop: lens, at: a1}
  - {prop: workbench, at: [7.3, 2.2], size: 1.2}
  - {prop: prism, at: [-0.3, 3.2], size: 0.8}
  - {prop: prism, at: [-0.2, 4.6], size: 0.8}
  - {prop: rainbow, at: [2.4, -0.4]}
before:
  - The apple stopped at the workshop of Iris, who ground lenses and could split a sunbeam seven ways.
  - iris: Is this yours? It has been going round my best lens all morning. Whatever I send off comes back behind me.
  - She looked at Pippin through a pair of spectacles, and then, for rather longer, without them.
  - iris (fond): There's a seat under the glass, if Equal would move.
  - pippin (fond): I couldn't. Not without a push.
after:
  - iris (happy): Don't forget your apple.
  - pippin (fond): My what?
  - Pippin forgot the apple entirely.
board: |
  #  _  .s _    _
  _  ~F ~S ~7   _
  ~F ~J .  ~L   ~7
  ~  _  .  _    ~
  ~L .s .G .Sgx ~J
solution: c5:c3 c3-a5 a5:c5
proved: true
