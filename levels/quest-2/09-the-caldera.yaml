format: 2
name: The Caldera
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
nudge: While the one in the middle stays put, a push can go through him and straight up the slope beyond.
ideas: [lift, crossroads, hold-on-a-ramp]
replaces: quest-2/09-the-caldera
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
cast: {b2: pippin, b4: miner, c4: miner, d4: equal, d5: opposite}
props:
  - {prop: volcano, at: [-1.6, 2], size: 1.1}
  - {prop: hammer, at: [8.6, 4.3], up: 0.8, size: 1.3}
  - {prop: anvil, at: [8.6, 4.3], size: 1.2}
  - {prop: rope, at: f1}
  - {prop: iris, at: b1}
  - {prop: lantern, at: g2}
before:
  - Inside the volcano, heavy things need a harder push, and everything felt heavy.
  - iris: There's the Second Law, at the very bottom, and two miners stuck above it. We need an anchor in the middle, for everyone to lean on.
  - equal: Me.
  - opposite (cross): Not me.
  - pippin (happy): Good. Hold still, Equal, and I'll send a push up through you.
after:
  - Pippin hauled everybody up again. The scarves were singed.
board: |
  _   #2   #3 #3  #3 #2 _
  #2  .Gg1 .1 .1  .1 .1 #2
  _   .1   _  v   _  .1 _
  .s1 .S1  >S .Ss <  .1 _
  _   #1   _  .S  _  .1 _
  _   #1   .  .s  .  #1 _
solution: b2:c2 d2:d3 d3-f4 f4:e4 e4-b2
proved: true
