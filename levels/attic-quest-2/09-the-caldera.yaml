format: 2
name: The Caldera
theme: quest-mine
camera:
  yaw: -12
  pitch: 52
  zoom: 1
chapter: Mount Newton
cast: {e2: pippin, d4: equal, f4: opposite}
props:
  - {prop: volcano, at: [-1.4, 2.6], size: 1.1}
  - {prop: hammer, at: [10.6, 5], up: 0.8, size: 1.3}
  - {prop: anvil, at: [10.6, 5], size: 1.2}
  - {prop: rope, at: g1}
  - {prop: iris, at: c1}
  - {prop: lantern, at: i2}
before:
  - Inside the volcano, heavy things need a harder push, and everything felt heavy.
  - iris: There's the Second Law, at the very bottom. We need two volunteers on a rope.
  - equal: Me.
  - opposite (cross): Not me.
  - pippin (happy): That's two.
after:
  - Pippin hauled the twins up again. The scarves were singed.
board: |
  _  #2 #3 #3  _   #3  #3 #2 _
  #2 F1 .1 .s1 .G1 .s1 .1 71 #2
  _  .1 .1 _   v   _   .1 .1 _
  _  .1 >  .S  .   .S  <  .1 _
  _  .1 _  .   .   .   _  .1 _
  _  .1 .1 _   ^   _   .1 .1 _
  _  L1 .1 .1  .1  .1  .1 J1 _
solution: e2-h4 h4:g4 f4:g4 h4:f4 f4-e7 e7:e5 e5-f7 f7:b7 b5-b6 b6:b3
proved: true
