# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/23-the-tower-of-rest
name: The Tower of Rest
actions: [move]
theme: quest-court
camera:
  yaw: 10
  pitch: 56
  zoom: 1
nudge: Nobody may run here, but nothing is said about falling downstairs. Keep the longest flight for last.
ideas: [free-fall]
chapter: The Tower of Rest
cast: {g3: pippin, f4: equal, e5: opposite}
props:
  - {prop: grey-tower, at: [1.2, 2], size: 1.6}
  - {prop: staircase, at: [8.4, 1.4], size: 1.6}
  - {prop: padlock, at: [7.4, 6.4], size: 1.2}
  - {prop: clock, at: [-0.6, 6.2], size: 1.2}
  - {prop: notice, at: j6, size: 1.3}
  - {prop: candle, at: d1}
  - {prop: candle, at: f1}
before:
  - Three flights of stairs, with dust on every one, and a notice. NO RUNNING, it said.
  - Somewhere above, somebody was hammering, steadily and with great expertise, on a lock.
  - pippin (happy): I'd know that hammering anywhere. Walk, everybody.
after:
  - The hammering stopped.
  - iris (startled): Pippin? Was that you, all four times? Mind the top step.
board: |
  _  _  _ #2 v1 #2 _   _  _
  _  _  _ _  v  _  _   _  _
  _  _  _ .  .  .  .G  _  _
  _  _  _ .  .  .S .   <  <1
  >2 >1 > .  .S <  .s1 #1 _
  _  _  _ _  .s _  _   _  _
solution: g3-i4 g4-e1 e3-e1 e3-a5
proved: true
