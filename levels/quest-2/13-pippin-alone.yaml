# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/13-pippin-alone
name: Pippin Alone
theme: quest-moor
camera:
  yaw: 8
  pitch: 52
  zoom: 1
nudge: You cannot stop on the wet stone by yourself, but whatever you tell Equal, he gives straight back.
ideas: [rebound]
chapter: The Far Side
cast: {a4: pippin, g4: equal}
props:
  - {prop: willow, at: [-0.8, 3], size: 1.5}
  - {prop: rain-cloud, at: [10.6, 2.4], up: 0.6, size: 1.4}
  - {prop: rain-cloud, at: [2, 0.2], up: 0.9, size: 1.2}
  - {prop: bench, at: [10.8, 4.4], turn: 30, size: 1.2}
  - {prop: lantern, at: h1}
  - {prop: lily-pads, at: [4, 5.6]}
before:
  - Pippin took the low road with Equal, past a willow that was crying already. It rained, and there was one dry spot.
  - pippin (happy): Iris, look at that funny...
  - pippin (sad): Oh. I keep saving up things to tell her, and I have nowhere to put them.
after:
  - She told them to Equal, very gently, and they all came back to her.
  - equal (sad): I feel just the same.
board: |
  _  _  _   #1  #2 #1 _   #1 _
  .1 .1 .1  .1  .1 .1 .1  .1 .1
  v  _  _   _   _  _  _   .1 .1
  .G ~  ~gx .|e ~s <  .S1 .1 .1
solution: a4-i4 i4:h4 h4-a3 a4:b4
proved: true
