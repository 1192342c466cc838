# Composed by: python -m scripts.design_levels make reload+free-fall --actions 4-6 --chromates 3-3 --golds 1 --play move --outline '_ _ _ #2 v1 #2 _ _ _ / _ _ _ _ v _ _ _ _ / _ _ _ . . . . _ _ / _ _ _ . . . . < <1 / >2 >1 > . . ~ 7 _ _ / _ _ _ _ . . J _ _ / ' --seed 0 --layout 7 --no-gold-circles -o drafts
format: 2
replaces: quest-1/23-the-tower-of-rest
name: The Tower of Rest
actions: [move]
theme: quest-court
camera:
  yaw: 10
  pitch: 56
  zoom: 1
nudge: Both twins must set off from the foot of the same stairs, but only one needs the whole flight.
ideas: [reload, two-birds, free-fall]
chapter: The Tower of Rest
cast: {f6: pippin, f4: equal, e4: opposite}
props:
  - {prop: grey-tower, at: [1.2, 2], size: 1.6}
  - {prop: staircase, at: [8.4, 1.4], size: 1.6}
  - {prop: padlock, at: [8.6, 6.4], size: 1.2}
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
  - iris (startled): Pippin? Was that you, all five times? Mind the top step.
board: |
  _  _  _ #2 v1 #2  _ _ _
  _  _  _ _  v  _   _ _ _
  _  _  _ .  .  .   . _ _
  _  _  _ .  .S .S  . < <1
  >2 >1 > .  .  ~s  7 _ _
  _  _  _ _  .  ~Gs J _ _
solution: f6-e1 e3-i4 g4-b5 d5-e1 e3-a5
proved: true
