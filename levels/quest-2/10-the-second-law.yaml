format: 2
name: The Second Law
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
nudge: The swing needs a longer run-up than there is room for, unless someone stands in the gap to carry it.
ideas: [missing-link, step-aside, relay]
replaces: quest-2/10-the-second-law
chapter: Mount Newton
characters:
  miner:
    title: A Miner
    colour: '#a89888'
    eyes: '#ffb040'
    face: {beard: '#4a3a30'}
    wears:
      - {shape: dome, size: [0.6, 0.6, 0.28], at: [0, 0, 0.59], colour: '#e8b428'}
      - {shape: ring, size: [0.68, 0.68, 0.05], at: [0, 0, 0.59], colour: '#b88418'}
      - {shape: ball, size: [0.15, 0.15, 0.15], at: [0, 0.24, 0.7], colour: '#fff8d0'}
cast: {a2: pippin, b1: acorn, c1: miner, d3: equal, e1: miner, f1: miner, g3: opposite}
props:
  - {prop: anvil, at: [7.6, 5], size: 1.9}
  - {prop: hammer, at: [7.6, 5], up: 1.3, size: 1.8}
  - {prop: iris, at: [6.2, 5.9], size: 1.1}
  - {prop: campfire, at: [0.8, 4.8], size: 1.5}
  - {prop: volcano, at: [-1.6, 0.8]}
  - {prop: crystal, at: [8.8, 1.3], size: 1.6, colour: '#ff7428'}
before:
  - It was a hammer, still glowing, and there was writing on it.
  - iris: HOW MUCH CHANGES DEPENDS ON HOW HARD YOU TRY.
  - acorn (happy): Ooh, let me see! I've been in this pocket since the wood.
  - pippin: So one really good swing should do for the lot of you.
after:
  - pippin (happy): It works! I'll just give it one more, on the floor.
  - iris (startled): Pippin, don't...
  - That was a mistake.
board: |
  Fs .S .Ss .  .Ss .Ss 7s
  .G #  #   #  #   #   .
  L  .  .   .S .   .   JS
  _  _  #   .  #   _   _
  _  _  _   .  _   _   _
  _  _  _   .  _   _   _
solution: a2:a1 a1:a2 a3:c3 c3:b3 a3:e3
proved: true
