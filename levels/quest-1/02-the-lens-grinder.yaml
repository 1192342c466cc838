format: 2
name: The Lens Grinder
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: What you send round the rim comes back behind you, to the very place that you set off from.
ideas: [in-your-wake, two-birds, relay]
replaces: quest-1/02-the-lens-grinder
chapter: The Orchard
cast: {a4: equal, b4: opposite, f3: pippin}
props:
  - {prop: cottage, at: [5.6, -0.3], size: 1.3, colour: '#7a4cb0'}
  - {prop: iris, at: [4.3, 1.5], size: 1.3}
  - {prop: apple, at: [4.3, 4.5], size: 1.2}
  - {prop: lens, at: a1}
  - {prop: lens, at: [5.6, 5.2], mirrored: true}
  - {prop: workbench, at: [7.2, 1.9], size: 1.2}
  - {prop: prism, at: [-0.3, 2.4], size: 0.8}
  - {prop: prism, at: [-0.2, 3.6], size: 0.8}
  - {prop: rainbow, at: [2.4, -0.2]}
before:
  - The apple stopped at the workshop of Iris, who ground lenses and could split a sunbeam seven ways.
  - iris: Is this yours? It has been going round my best lens all morning. Whatever I send off comes back behind me.
  - She looked at Pippin through a pair of spectacles, and then, for rather longer, without them.
  - pippin (fond): I could tidy up. While I'm here.
after:
  - iris (happy): Don't forget your apple.
  - pippin (fond): My what?
  - Pippin forgot the apple entirely.
board: |
  #    _  _  _ _ _
  .    .  .  _ _ _
  F    .  .s . . .G
  ~LSs ~S ~J _ _ #
solution: f3-c2 c2:c3 c4-c3 c3:b3
proved: true
