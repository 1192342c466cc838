format: 2
name: The Balloon
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
chapter: Above the Clouds
cast: {e5: pippin, d2: equal, f3: opposite}
props:
  - {prop: balloon, at: [-1, 4.6], size: 1.5}
  - {prop: duchess, at: [8.8, 4.6], up: 0.5, size: 1.1}
  - {prop: meringue, at: [8.8, 4.6], up: -0.2, size: 1.1}
  - {prop: meringue, at: [0.6, 0.6]}
  - {prop: balloon, at: [9.4, 1], size: 0.7, colour: '#3f78c8'}
  - {prop: meringue, at: [7.4, 7.6], up: -0.6, size: 0.8}
before:
  - With three Laws in the basket and the whole land grinding to a halt, there was no time to walk.
  - duchess (happy): Take my balloon. It has the last warm air in Principia. I made it myself, by talking.
after:
  - It rose and rose, and since nobody did anything, it kept on.
board: |
  _ F . .  .  7  _
  F . . .S .  .  7
  . . . .s .  .S .
  L . . .s .  .  J
  _ L . .  .G J  _
  _ _ ~ _  ~  _  _
  _ _ L .  J  _  _
solution: e5-f1 f1:f2 f2:e2 e2:f2 g2:d2 d2:a2 a2:f2 g4:g2 e2:e6 c5-a3 a3:b3
proved: true
