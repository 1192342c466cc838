format: 2
name: The Second Law
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
chapter: Mount Newton
cast: {d5: pippin, a2: equal, g2: opposite, d1: acorn}
props:
  - {prop: anvil, at: [7.6, 5.8], size: 1.9}
  - {prop: hammer, at: [7.6, 5.8], up: 1.3, size: 1.8}
  - {prop: iris, at: [6.2, 6.9], size: 1.1}
  - {prop: campfire, at: [0.8, 5.6], size: 1.5}
  - {prop: volcano, at: [-1.6, 0.8]}
  - {prop: crystal, at: [8.8, 1.4], size: 1.6, colour: '#ff7428'}
before:
  - It was a hammer, still glowing, and there was writing on it.
  - iris: HOW MUCH CHANGES DEPENDS ON HOW HARD YOU TRY.
  - acorn (happy): Ooh, let me see! I've been in this pocket since the wood.
after:
  - pippin (happy): I'll just give it one small swing, to test it.
  - iris (startled): Pippin, don't...
  - That was a mistake.
board: |
  F  . .  .S .  . 7
  .S . .  .  .  . .S
  L  . .s .  .s . J
  _  _ .  .s .  _ _
  _  _ #  .G #  _ _
  _  _ _  .  _  _ _
  _  _ _  .  _  _ _
solution: d5-g1 g1:e1 e1:c1 c1:g1 g1:c1 b1:c1 d1:d2 d2:d1 d1:a1 a1:a3
proved: true
