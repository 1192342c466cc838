format: 2
name: The Lens Grinder
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: The Orchard
cast: {g3: pippin, e3: equal, i3: opposite}
props:
  - {prop: cottage, at: [7.6, -0.2], size: 1.3, colour: '#7a4cb0'}
  - {prop: iris, at: [5.7, 0.9], size: 1.3}
  - {prop: apple, at: [6, 5.9], size: 1.2}
  - {prop: lens, at: a1}
  - {prop: lens, at: m1, mirrored: true}
  - {prop: workbench, at: [8.6, 6.4], size: 1.2}
  - {prop: prism, at: a2, size: 0.8}
  - {prop: prism, at: m2, size: 0.8}
  - {prop: rainbow, at: [11, -0.3]}
before:
  - The apple stopped at the workshop of Iris, who ground lenses and could split a sunbeam seven ways.
  - iris: Is this yours? It has been rolling round my floor in a perfect ellipse.
  - She looked at Pippin through a pair of spectacles, and then, for rather longer, without them.
  - pippin (fond): I could tidy up. While I'm here.
after:
  - iris (happy): Don't forget your apple.
  - pippin (fond): My what?
  - Pippin forgot the apple entirely.
board: |
  # _  _ _ _  _ _  _ _  _ _ _  #
  # F  . . 7  _ _  _ F  . . 7  #
  _ .  ~ ~ .S . .G . .S ~ ~ .  _
  _ .s ~ ~ .  _ #  _ .  ~ ~ .s _
  _ L  . . J  _ _  _ L  . . J  _
solution: g3:h3 h3:f3 f3-e2 e2:c2 b2-i2 i2:k2
proved: true
